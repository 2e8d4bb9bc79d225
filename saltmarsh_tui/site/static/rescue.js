// When Python does not start, or stops: lets the saves out without it.

import { sendOut } from "./device.js";
import { Store, filesFrom } from "./store.js";

const SAVE = /\/campaigns\/([^/]+\.jsonl)$/;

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
