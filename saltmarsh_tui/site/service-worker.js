// Keeps the site on the device. The build puts RELEASE and archive.js above this.

const EVENING_MS = 6 * 60 * 60 * 1000; // a pause in play as long as this ends the evening
const TYPES = {
  html: "text/html; charset=utf-8", css: "text/css", js: "text/javascript", mjs: "text/javascript",
  json: "application/json", png: "image/png", txt: "text/plain; charset=utf-8", wasm: "application/wasm",
};
const { scope } = self.registration;
const cacheOf = (release) => `${scope} ${release}`;
const windows = () => self.clients.matchAll({ includeUncontrolled: true }).then((all) => all.filter(({ url }) => url.startsWith(scope)));

// Which release is being played, and when it last was. It may be older than this worker's.
let noted;
const inUse = async () => (noted ??= await (await caches.match("in-use", { cacheName: scope }))?.json());

// Gives nothing if it could not be noted. Full storage must not stop the site from opening.
function use(release, played) {
  const note = new Response(JSON.stringify({ release, played }));
  return caches.open(scope).then((cache) => cache.put("in-use", note)).then(() => (noted = { release, played }), () => null);
}

async function download() {
  const response = await fetch(RELEASE.name, { cache: "no-store" });
  if (!response.ok) throw new Error(`${RELEASE.name}: ${response.status}`);
  const pages = await windows();
  let size = 0;
  const counting = new TransformStream({
    transform(chunk, next) {
      size += chunk.length;
      for (const page of pages) page.postMessage(size / RELEASE.size);
      next.enqueue(chunk);
    },
  });
  const whole = await new Response(response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const cache = await caches.open(cacheOf(RELEASE.name));
  for (const [name, bytes] of filesIn(whole)) {
    const type = TYPES[name.split(".").at(-1)] ?? "application/octet-stream";
    await cache.put(name, new Response(bytes, { headers: { "Content-Type": type } }));
  }
}

async function activate() {
  if (!(await inUse())) await use(RELEASE.name, 0);
  const wanted = [RELEASE.name, (await inUse())?.release].map(cacheOf);
  for (const name of await caches.keys()) if (name.startsWith(cacheOf("")) && !wanted.includes(name)) await caches.delete(name);
  await self.clients.claim();
}

// A browser would change over as soon as the last tab closed, and a tablet closes tabs in the middle of a fight.
async function releaseFor(request) {
  const { release = RELEASE.name, played } = (await inUse()) ?? {};
  const due = request.mode === "navigate" && release !== RELEASE.name && Date.now() - played > EVENING_MS;
  if (!due || (await windows()).length || !(await use(RELEASE.name, played))) return release;
  await caches.delete(cacheOf(release));
  return RELEASE.name;
}

async function answer(request) {
  const name = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  return (await caches.match(name, { cacheName: cacheOf(await releaseFor(request)) })) ?? fetch(request);
}

const notePlay = async () => use((await inUse())?.release ?? RELEASE.name, Date.now());

addEventListener("install", (event) => event.waitUntil(download()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(notePlay()));
addEventListener("fetch", (event) => event.request.url.startsWith(scope) && event.respondWith(answer(event.request)));
