const browserslist = require("browserslist");

module.exports = {
  files: ["**/*.js"],
  // One follows types, and so knows methods. The other knows global functions.
  plugins: { typed: require("@koddsson/eslint-plugin-tscompat").default, global: require("eslint-plugin-compat") },
  rules: { "typed/tscompat": ["error", { browserslist: browserslist() }], "global/compat": "error" },
  languageOptions: {
    parser: require("@typescript-eslint/parser"),
    parserOptions: { project: `${__dirname}/tsconfig.json` },
  },
  settings: {
    // None is polyfilled: the pages do without them.
    polyfills: [
      "Navigator.wakeLock", // the screen may sleep
      "WakeLock",
      "Navigator.canShare", // the file is downloaded instead
      "Navigator.share",
      "TouchEvent", // a Mac sends none
    ],
  },
};
