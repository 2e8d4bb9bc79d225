// The DM's page. It sends what is tapped and typed, and shows what comes back: the rules and menus are the desk's.

import { watchChart } from "./chart.js";
import { syncLine, watchKeys } from "./keys.js";
import { Link } from "./link.js";
import { show } from "./morph.js";
import { keepingPlace, scrollBy } from "./scrolling.js";

const DOUBLE_TAP_MS = 450, DOUBLE_TAP_PX = 40;
const TEXT_SIZES = [0.8, 0.9, 1, 1.15, 1.3, 1.5, 1.75, 2];
const html = document.documentElement;

let screen = 0; // the number of the one that is showing
let pressed = null; // where a finger came down, and on which screen
let last = { x: 0, y: 0, at: -Infinity }; // the last tap, and when it was answered
let moment = null; // where the timeline has been dragged to, while the last step of the drag is still out

const link = new Link((page) => {
  screen = page.screen;
  keepingPlace(() => show(page.html));
  for (const scroll of page.scrolls) scrollBy(...scroll);
  last.at = Math.max(last.at, last.waiting ? performance.now() : 0);
  last.waiting &&= !link.settled;
  syncLine(link.settled);
  if (link.settled) syncTimeline();
  if (page.download) document.querySelector("#message a[download]")?.click();
});

const tap = (said, on = screen) => link.send("tap", [on, said]);

// The second of a double tap was meant for the screen before, though the next may have come already.
function isDouble({ clientX: x, clientY: y, target }, at) {
  const near = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
  const repeats = target.closest("[data-repeats]") && last.repeats;
  if (near && !repeats && at - last.at < DOUBLE_TAP_MS) return true;
  last = { x, y, at: performance.now(), waiting: true, repeats: target.closest("[data-repeats]") };
  return false;
}

function syncTimeline() {
  const range = document.getElementById("moment");
  if (range && moment) tap(["TimelineTap", moment]);
  else if (range) range.value = range.defaultValue;
  moment = null;
}

function sizeText(step) {
  const at = TEXT_SIZES.indexOf(Number(localStorage.getItem("text") ?? 1));
  const size = TEXT_SIZES[at + step] ?? TEXT_SIZES[at] ?? 1;
  localStorage.setItem("text", size);
  html.style.setProperty("--text", size);
  dispatchEvent(new Event("resize"));
}

addEventListener("pointerdown", () => (pressed = { screen, at: performance.now() }), true);

addEventListener("click", (event) => {
  const control = event.target.closest("button, .button");
  const byFinger = event.detail > 0 && pressed;
  if (!control || event.target.type === "file") return; // its label has been tapped
  if (byFinger && isDouble(event, pressed.at)) return event.preventDefault();
  const { tap: said, say, text } = control.dataset;
  if (said) tap(JSON.parse(said), byFinger ? pressed.screen : screen);
  else last.waiting = false;
  if (say) link.send(say, null);
  if (text) sizeText(Number(text));
  if (control.id === "take") link.take();
  if (byFinger) control.blur(); // or a hardware keyboard's Enter would press it again
});

addEventListener("input", ({ target }) => {
  if (target.id !== "moment") return;
  moment = Number(target.value);
  if (link.settled) syncTimeline();
});

addEventListener("change", async ({ target }) => {
  const [file] = target.files ?? [];
  if (!file) return;
  await link.upload(file);
  target.value = "";
});

// On iPadOS the keyboard covers the page, and only this says by how much.
visualViewport.addEventListener("resize", () => {
  html.style.setProperty("--height", `${visualViewport.height * visualViewport.scale}px`);
  scrollTo(0, 0);
});

watchKeys(link, tap);
watchChart(link, (said, event) => isDouble(event, pressed.at) || tap(said, pressed.screen));
sizeText(0);
link.take();
