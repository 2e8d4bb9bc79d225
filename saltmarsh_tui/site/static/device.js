// What the site asks of the device: to keep the program, to keep the campaigns, and to stay awake.

const NOTE_PLAY_MS = 60_000;
const { serviceWorker, storage } = navigator; // a host without HTTPS gets neither
let noted = -Infinity;

// Says whether the program is on the device, once the first visit has downloaded it.
export async function keepProgram(progress) {
  if (!serviceWorker || serviceWorker.controller) return Boolean(serviceWorker);
  serviceWorker.onmessage = ({ data }) => progress(data);
  const registration = await serviceWorker.register("service-worker.js").catch(() => null);
  if (!registration?.installing) return Boolean(registration);
  return new Promise((resolve) => {
    serviceWorker.oncontrollerchange = () => resolve(true);
    registration.installing.onstatechange = ({ target }) => target.state === "redundant" && resolve(false);
  });
}

// So that an update waits for another evening.
export function notePlay() {
  if (Date.now() - noted < NOTE_PLAY_MS) return;
  noted = Date.now();
  serviceWorker?.controller?.postMessage("playing");
}

// Tells whether the browser "will" or "may" erase what is stored, or "no"; and again if that changes.
export function keepCampaigns(tell) {
  const installed = matchMedia("(display-mode: standalone)");
  const safari = navigator.vendor.startsWith("Apple"); // as is every browser on an iPad
  async function ask() {
    const isApp = installed.matches || navigator.standalone;
    tell(isApp ? "no" : safari ? "will" : "may");
    if ((await storage?.persist?.()) && !safari) tell("no");
  }
  installed.onchange = window.onappinstalled = ask;
  ask();
}

// A browser lets go whenever the page is hidden, and Safari grants it only after a tap.
export function stayAwake() {
  let lock;
  async function ask() {
    if (!document.hidden && (!lock || lock.released)) lock = await navigator.wakeLock?.request("screen").catch(() => null);
  }
  document.addEventListener("visibilitychange", ask);
  addEventListener("click", ask);
  ask();
}
