const postcss = require("postcss");

// A browser that lacks one of these ignores it, and nothing is lost but polish.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.paint-order", // old Chrome has it for SVG, which is where we use it
  "properties.resize",
  "properties.scrollbar-color",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
];

// The plugin sees neither functions nor nesting. Look a function up on MDN before adding it here.
const FUNCTIONS = [
  ["calc", "clamp", "env", "max", "min", "minmax", "repeat", "var"],
  ["color-mix", "linear-gradient", "radial-gradient", "repeating-linear-gradient"],
  ["blur", "brightness", "drop-shadow", "inset", "rotate", "translateY"],
].flat();

// The plugin looks inside @media, but not inside @container.
function parse(css, options) {
  const root = postcss.parse(css, options);
  root.walkAtRules("container", (rule) => rule.assign({ name: "media", params: "all" }));
  return root;
}

module.exports = {
  customSyntax: { parse, stringify: postcss.stringify },
  plugins: [require.resolve("stylelint-browser-compat")],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS } }],
    "at-rule-allowed-list": ["media"], // it would not look inside others, such as @layer
    "function-allowed-list": FUNCTIONS,
    "max-nesting-depth": [0, { ignoreAtRules: ["media"] }],
  },
};
