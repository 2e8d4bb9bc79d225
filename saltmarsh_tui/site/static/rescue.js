// When Python does not start, or stops: says so, and lets the saves out without it.

import { sendOut } from "./device.js";
import { Store, filesFrom } from "./store.js";

const PATIENCE_MS = 30_000;
const STARTS = "unfinished starts", MOST_UNFINISHED = 2;
const SAVE = /\/campaigns\/([^/]+\.jsonl)$/;
let waiting;

function button(file) {
  const element = Object.assign(document.createElement("button"), { textContent: file.name });
  element.onclick = async () => (await sendOut(file)) && (element.textContent = `${file.name} ✓`);
  return element;
}

export async function offerSaves() {
  const files = filesFrom(await new Store().read().catch(() => []));
  const saves = files.filter(({ path }) => SAVE.test(path)).toSorted((one, other) => other.modified - one.modified);
  const buttons = saves.map(({ path, parts }) => button(new File(parts, SAVE.exec(path)[1], { type: "application/octet-stream" })));
  document.getElementById("saves").replaceChildren(...buttons);
}

export function endStart() {
  clearTimeout(waiting);
  localStorage.removeItem(STARTS);
}

// Says whether to go ahead. A start that kills the tab can say nothing, so the starts are counted beforehand.
export function beginStart(hung) {
  const unfinished = Number(localStorage.getItem(STARTS));
  if (unfinished >= MOST_UNFINISHED) return false;
  localStorage.setItem(STARTS, unfinished + 1);
  waiting = setTimeout(hung, PATIENCE_MS);
  addEventListener("pagehide", endStart); // whoever leaves was not killed
  return true;
}
