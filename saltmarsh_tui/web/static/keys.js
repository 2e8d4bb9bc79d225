// A hardware keyboard, and the line being typed.

const NAMES = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const FOR_THE_DESK = new Set(["enter", "escape", "tab", "shift+tab", "up", "down", "pageup", "pagedown"]);
const CONTROL_KEYS = /^ctrl\+([abdefkpuw]|left|right|backspace|delete)$/; // any other is the browser's
const NO_KEY = /^(shift|control|alt|altgraph|meta|capslock|dead|process|unidentified|f\d+)$/i;
const LONGEST_PASTE = 40_000; // the desk refuses a longer one

const line = () => document.getElementById("typed");
let keysOut = false; // whether the desk has yet to answer a key, which may change what is being typed
let composing = false;

// As the terminal names it.
function nameOf(event) {
  const { key, ctrlKey, altKey, shiftKey } = event;
  if (event.metaKey || event.isComposing || !key || NO_KEY.test(key)) return null;
  const character = [...key].length === 1;
  if (character && (!ctrlKey || altKey)) return key; // Alt and AltGr make characters
  const name = [ctrlKey && "ctrl", altKey && "alt", shiftKey && "shift", NAMES[key] ?? key.toLowerCase()];
  const joined = name.filter(Boolean).join("+");
  return !ctrlKey || CONTROL_KEYS.test(joined) ? joined : null;
}

export function syncLine(settled) {
  const field = line();
  keysOut &&= !settled;
  if (!field || !settled || composing) return;
  if (field.value !== field.defaultValue) field.value = field.defaultValue;
  if ("words" in field.dataset) field.focus();
  else if (field.dataset.label !== field.opened) field.blur();
  field.opened = field.dataset.label;
  const cursor = [...field.value].slice(0, field.dataset.cursor).join("").length;
  if (field === document.activeElement) field.setSelectionRange(cursor, cursor);
}

export function watchKeys(link, tap) {
  function press(key) {
    keysOut = true;
    link.send("key", key);
  }

  addEventListener("keydown", (event) => {
    const key = nameOf(event), { target } = event;
    if (!key) return;
    // The field edits itself, unless keys are still on their way: then these must queue behind them.
    const edits = target === line() && !keysOut && !FOR_THE_DESK.has(key) && (key !== "backspace" || target.value);
    const pressesButton = target.matches(":is(button, a, [type=file]):focus-visible") && /^(enter| |(shift\+)?tab)$/.test(key);
    if (edits || pressesButton || (key === "shift+tab" && !line())) return;
    event.preventDefault();
    if (target !== line()) document.body.classList.add("keyboard");
    press(key);
  });

  addEventListener("input", ({ target }) => {
    if (target !== line()) return;
    tap(["LineTap", target.value, Array.from(target.value.slice(0, target.selectionStart)).length]);
  });
  addEventListener("paste", (event) => {
    if (event.target === line()) return;
    event.preventDefault();
    keysOut = true;
    link.send("paste", [...event.clipboardData.getData("text")].slice(0, LONGEST_PASTE + 1).join(""));
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    press("enter");
  });
  addEventListener("compositionstart", () => (composing = true));
  addEventListener("compositionend", () => (composing = false));
}
