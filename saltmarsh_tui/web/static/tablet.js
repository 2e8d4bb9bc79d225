// The DM's page. textual-serve's terminal only draws; fingers, keys and the connection are handled here.

import { Link } from "./link.js";

const FONTS = [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 22, 24, 28];
const CELL = { width: 0.61, height: 1.2 }; // roughly, as shares of the font size
const SWIPE_PX = 12;
const KEYBOARD_PX = 150; // a smaller loss of height is a toolbar
const KEYS = {
  Enter: "\r", Backspace: "\x7f", Tab: "\t", Escape: "\x1b[27u", Delete: "\x1b[3~", Home: "\x1b[H", End: "\x1b[F",
  ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D", PageUp: "\x1b[5~", PageDown: "\x1b[6~",
};
const WITH_CONTROL = { p: "\x10", u: "\x15", w: "\x17" };

const $ = (selector) => document.querySelector(selector);
const [terminal, overlay, field] = ["#terminal", "#overlay", "#field"].map($);
let link, size, desk = { keyboard: false, row: 0 };

const type = (text) => link?.send("stdin", text);

// The connection

// What textual-serve's script takes for its WebSocket, which it would never open twice.
class TerminalSocket extends EventTarget {
  constructor(address) {
    super();
    size = Object.fromEntries(new URLSearchParams(address));
    link = new Link({
      query: () => size,
      report: (state) => (document.body.dataset.link = state),
      hear: ([kind, data]) => {
        if (kind === "screen") this.dispatchEvent(new MessageEvent("message", { data }));
        if (kind === "desk") onDeskChange(data);
      },
    });
    history.replaceState(null, "", "/"); // from here a cookie stands in, and the token is off the screen
  }

  send(message) {
    const [kind, detail] = JSON.parse(message);
    if (kind === "resize") link.send(kind, (size = detail));
  }
}

function onDeskChange(news) {
  const changed = news.keyboard !== desk.keyboard;
  desk = news;
  document.body.dataset.theme = desk.theme;
  if (changed) showKeyboard(desk.keyboard);
  else makeRoom();
}

$("#take").onclick = () => link.take();

// The font

function fonts() {
  const [long, short] = [Math.max(innerWidth, innerHeight), Math.min(innerWidth, innerHeight)];
  const fitting = (columns, rows) =>
    FONTS.filter((font, n) => !n || (font * CELL.width * columns <= long - 60 && font * CELL.height * rows <= short));
  // Up to where the buttons still have their three rows; and at first, the largest with the log beside the panes.
  return { offered: fitting(84, 34), usual: Math.min(fitting(112, 44).at(-1), 17) };
}

function chooseFont() {
  const { offered, usual } = fonts();
  const font = offered.findLast((each) => each <= (localStorage.font ?? usual)) ?? offered[0];
  for (const [button, step] of [[$("#larger"), 1], [$("#smaller"), -1]]) {
    const next = offered[offered.indexOf(font) + step];
    button.disabled = !next;
    button.onclick = () => {
      localStorage.font = next;
      location.reload(); // the terminal reads its font once
    };
  }
  return font;
}

// Fingers, and the mouse

const screen = () => $(".xterm-screen").getBoundingClientRect();
const rowHeight = () => screen().height / size.height;

function point(button, { clientX, clientY }, action = "M") {
  const { left, top, width } = screen();
  const [x, y] = [((clientX - left) / width) * size.width, (clientY - top) / rowHeight()].map(Math.floor);
  if (x >= 0 && y >= 0) type(`\x1b[<${button};${x + 1};${y + 1}${action}`);
}

let owed = 0; // pixels scrolled that have not yet made a row

function scroll(pixels, event) {
  for (owed += pixels; Math.abs(owed) >= rowHeight(); owed -= Math.sign(owed) * rowHeight()) {
    point(owed < 0 ? 64 : 65, event);
  }
}

let finger = null;

overlay.onpointerdown = (event) => {
  if (!size || event.button) return;
  finger = { down: event, y: event.clientY, swiped: false };
  owed = 0;
  overlay.setPointerCapture(event.pointerId);
};
overlay.onpointermove = ({ pointerId, clientX, clientY }) => {
  if (pointerId !== finger?.down.pointerId) return;
  finger.swiped ||= Math.hypot(clientX - finger.down.clientX, clientY - finger.down.clientY) > SWIPE_PX;
  if (!finger.swiped) return;
  scroll(finger.y - clientY, finger.down);
  finger.y = clientY;
};
overlay.onpointerup = ({ pointerId }) => {
  if (pointerId !== finger?.down.pointerId) return;
  if (!finger.swiped) for (const action of "Mm") point(0, finger.down, action); // a press, and its release
  finger = null;
};
overlay.onwheel = (event) => scroll(event.deltaY, event);
document.onmousedown = (event) => event.preventDefault(); // a tap leaves the keyboard as it is

// Keys

let hasKeys = false; // whether a key has been pressed since text was asked for
let typed = []; // the characters of the field that the dashboard has had

document.onkeydown = (event) => {
  const { key, ctrlKey, altKey, metaKey } = event;
  const plain = key === "Tab" && event.shiftKey ? "\x1b[Z" : (KEYS[key] ?? ([...key].length === 1 && key));
  const text = ctrlKey && !altKey ? WITH_CONTROL[key] : plain; // the two together are AltGr
  if (!text || metaKey || event.isComposing || document.body.dataset.link === "taken") return;
  event.preventDefault();
  type(text);
  [field.value, typed, hasKeys] = ["", [], true];
  makeRoom();
};
// Accents, dictation and Android's keyboards name no key, and rewrite the field instead.
field.oninput = () => {
  const now = [...field.value];
  const differs = typed.findIndex((character, n) => character !== now[n]);
  const kept = differs < 0 ? typed.length : differs;
  type(KEYS.Backspace.repeat(typed.length - kept) + now.slice(kept).join(""));
  typed = now;
};
document.onpaste = (event) => {
  event.preventDefault();
  type(`\x1b[200~${event.clipboardData.getData("text").slice(0, 20000).replaceAll("\x1b", "")}\x1b[201~`);
};

// The system keyboard

const covered = () => innerHeight - visualViewport.height > KEYBOARD_PX;

function showKeyboard(wanted) {
  field.blur();
  [field.value, typed, hasKeys, field.inputMode] = ["", [], false, wanted ? "text" : "none"];
  if (wanted) field.focus({ preventScroll: true });
  makeRoom();
}

// Slide the dashboard up, so that the line being typed and a row of buttons stay above the keyboard.
function makeRoom() {
  const hidden = size && covered() ? (desk.row + 4) * rowHeight() - visualViewport.height : 0;
  $("main").style.translate = `0 ${visualViewport.offsetTop - Math.max(hidden, 0)}px`;
  // iPadOS opens its keyboard only from inside a tap, and the dashboard's request comes just after one.
  document.body.classList.toggle("unopened", desk.keyboard && !covered() && !hasKeys && navigator.maxTouchPoints > 0);
}

visualViewport.onresize = visualViewport.onscroll = makeRoom;
$("#type").onclick = () => showKeyboard(true);
$("#keyboard").onclick = () => showKeyboard(!covered());

// textual-serve's script starts a terminal in each element of this class when the page loads. Ours waits for its font.
const startTerminal = window.onload;
window.onload = async () => {
  await Promise.allSettled(["", "bold "].map((weight) => document.fonts.load(`${weight}1em "Roboto Mono"`)));
  window.WebSocket = TerminalSocket;
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize; // wrong on a scaled page, and the terminal trusts it
  terminal.dataset.fontSize = chooseFont();
  terminal.className = "textual-terminal";
  startTerminal();
};
