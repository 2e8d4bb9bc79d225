// What the site asks of the device: to keep the program, to keep the campaigns, to send files out, and to stay awake.

export const APPLE = navigator.vendor.startsWith("Apple"); // as is every browser on an iPad
const NOTE_PLAY_MS = 60_000, DOWNLOAD_MS = 60_000;
const { serviceWorker, storage } = navigator; // a host without HTTPS gets neither
let noted = -Infinity, workers = 0;

// A Worker cannot see whose browser it is in, so its name tells it. And each has an address of its own:
// of several that start at once from one address, WebKit lets only the first use what is kept on the device.
export function startWorker(file) {
  workers += 1;
  return new Worker(new URL(`${file}?${workers}`, import.meta.url), { type: "module", name: APPLE ? "apple" : "" });
}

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
  async function ask() {
    const isApp = installed.matches || navigator.standalone;
    tell(isApp ? "no" : APPLE ? "will" : "may");
    if ((await storage?.persist?.()) && !APPLE) tell("no");
  }
  installed.onchange = window.onappinstalled = ask;
  ask();
}

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

// Says whether the file went. In a Home Screen app a download may save nothing, so the share sheet comes first.
export async function sendOut(file) {
  try {
    if (navigator.canShare?.({ files: [file] })) {
      await navigator.share({ files: [file] });
      return true;
    }
  } catch (error) {
    // Safari refuses only if the tap was too long ago. Chrome shares only some kinds of file, and does not say so first.
    if (APPLE || error.name !== "NotAllowedError") return false;
  }
  download(file);
  return true;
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
