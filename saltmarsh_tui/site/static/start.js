// Starting the desk's Worker. This is loaded first, so that Python starts while the rest of the page loads.

import { startWorker } from "./device.js";

const STARTS = "unfinished starts", MOST_UNFINISHED = 2;

export const endStart = () => localStorage.removeItem(STARTS);

// A start that kills the tab can say nothing, so the starts are counted beforehand.
function start() {
  const unfinished = Number(localStorage.getItem(STARTS));
  if (unfinished >= MOST_UNFINISHED) return null;
  localStorage.setItem(STARTS, unfinished + 1);
  addEventListener("pagehide", endStart); // whoever leaves was not killed
  return startWorker("desk-worker.js");
}

// Not in the players' window, which imports this too; nor on a first visit, with the download still to come.
let begun = document.getElementById("start") && navigator.serviceWorker?.controller && start();

// Gives nothing if the last starts did not finish.
export function startDesk() {
  const worker = begun ?? start();
  begun = null;
  return worker;
}
