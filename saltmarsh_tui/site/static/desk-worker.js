// The desk. What a message changes is stored before the page is shown it, and put back if it cannot be.

import { HOME } from "./files.js";
import { playersChannel } from "./players-link.js";
import { startPython } from "./python.js";
import { Store, TakenOver } from "./store.js";
import { refused } from "./without-gc.js";

const TICK_MS = 50, REMIND_MS = 60_000;
const SPARE = new RegExp(`^${HOME}/(memory.json|shelf.json|backups/|places/)`); // not worth refusing anything for
const store = new Store(), players = playersChannel();
const inbox = [];
const greeted = new Promise((resolve) => addEventListener("message", resolve, { once: true })); // until then, nobody listens
let FS, asBytes, desk, tablet, browser, ticking;
let working = true, heard = 0, watched = false, playersPage;

// Each says whether there is something new to show. Any other message is the page's, for the desk itself.
const OURS = {
  start: () => true,
  tick: () => tablet.tick(),
  erases: (erases) => void (browser.erases = erases),
  runs: ({ id, bytes }) => browser.forecast.hear(id, asBytes(bytes)),
  sent: ({ path, size }) => desk.sent(path, size),
  remind: () => desk.remind(),
  watching() {
    watched = true;
    if (playersPage) players.postMessage(["page", playersPage]);
  },
};

async function hear([kind, detail]) {
  if (kind in OURS) return OURS[kind](detail);
  heard += 1;
  if (kind !== "file") desk.hear(JSON.stringify([kind, detail]));
  else if (tablet.takes(detail.size)) {
    const data = await detail.arrayBuffer().catch(() => null);
    if (data) tablet.receive(tablet.screen, detail.name, asBytes(new Uint8Array(data)));
    else tablet.desk.say("The browser could not read that file.", "bad");
  }
  return true;
}

// Says whether it had to put everything back.
async function storeChanges() {
  const changes = store.changes(FS);
  try {
    if (changes.length) await store.write(changes).catch(() => store.write(changes)); // on a new connection
  } catch (error) {
    if (error instanceof TakenOver) throw error;
    if (changes.some(({ path }) => !SPARE.test(path))) {
      store.restore(FS, await store.read());
      desk.not_stored(error?.name ?? "no reason given");
      for (const message of inbox) if (!(message[0] in OURS)) message[0] = "dropped"; // they were meant to follow it
      return true;
    }
  }
  desk.stored();
  return false;
}

function show() {
  const page = JSON.parse(desk.page());
  if (page.download) {
    const { path, name } = JSON.parse(desk.download());
    postMessage(["file", { file: new File([FS.readFile(path)], name, { type: "application/octet-stream" }), path }]);
  }
  postMessage(["page", { ...page, heard }]);
}

function showPlayers() {
  const html = desk.players_page();
  if (html && html !== playersPage) players.postMessage(["page", (playersPage = html)]);
}

async function work() {
  working = true;
  let news = false;
  while (inbox.length) {
    if (await hear(inbox.shift())) news = true;
    if (await storeChanges()) news = true;
  }
  if (news) show();
  if (watched) showPlayers();
  clearTimeout(ticking);
  if (desk.busy) ticking = setTimeout(receive, TICK_MS, ["tick"]);
  working = false;
}

async function stop(error) {
  working = true;
  await greeted;
  postMessage(error instanceof TakenOver ? ["taken"] : ["broken", String(error?.message).trim().split("\n").at(-1)]);
}

function receive(message) {
  inbox.push(message);
  if (!working) work().catch(stop);
}

async function start() {
  const [started, pieces] = await Promise.all([startPython(), store.take(() => stop(new TakenOver())), greeted]);
  ({ python: { FS }, asBytes } = started);
  postMessage(["started", [...refused].toSorted().join(" ")]);
  store.restore(FS, pieces);
  const orderForecast = (id, trial, batches) => postMessage(["forecast", { id, trial: trial.toJs(), batches: batches.toJs() }]);
  desk = started.python.pyimport("saltmarsh_tui.site.launch").launch(orderForecast);
  ({ tablet, browser } = desk);
  players.postMessage(["who is watching"]);
  setInterval(receive, REMIND_MS, ["remind"]);
  inbox.push(["start"]);
  await work();
}

addEventListener("message", ({ data }) => receive(data));
players.onmessage = ({ data }) => data[0] === "watching" && receive(data);
start().catch(stop);
