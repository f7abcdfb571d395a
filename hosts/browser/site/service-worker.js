// Keeps one version of the site's files, for use offline. It never sees the user's data.
//
// The build puts `RELEASE` before this text, so a browser finds this file changed whenever any has.
// A new version waits until every tab has closed, or until one asks for it, so no tab mixes two.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `golpe ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

/** A host that is halfway through an upload has some files of each version, and then the checks fail. */
async function install() {
  const cache = await caches.open(CACHE);
  const files = Object.entries(RELEASE.files);
  await cache.addAll(files.map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const file = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  const kept = await cache.match(file);
  // A host may have sent `index.html` on to its folder, and a page is refused if it was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => void worker.skipWaiting());
