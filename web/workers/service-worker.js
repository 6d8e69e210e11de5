// Answers from the caches that page/offline.js fills. It knows nothing of any one release, so it
// stays the same from one to the next.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE_URL = worker.registration.scope;
const PATIENCE_MILLIS = 4000;

/**
 * The host's page, which names the newest release, or the kept one if the host is down or slow.
 * @param {Request} request
 */
async function newestPage(request) {
  const kept = await caches.match(SITE_URL, { cacheName: SITE_URL });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  /** @type {Promise<Response>} */
  const impatient = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS, kept));
  return Promise.race([fresh, impatient]);
}

/**
 * A release's files never change, so a kept one is always right.
 * @param {Request} request
 */
async function releaseFile(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (!kept) return fetch(request);
  if (!request.url.endsWith(".wasm")) return kept;
  // The browser has filed the first visit's machine code with its own copy of the file.
  const own = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(
    () => {},
  );
  return own?.ok ? own : kept;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (address === SITE_URL || address === `${SITE_URL}index.html`) {
    event.respondWith(newestPage(request));
  } else if (address === `${SITE_URL}server.txt`) {
    // Offline, the host says nothing either way.
    event.respondWith(fetch(request).catch(() => new Response()));
  } else if (address.startsWith(`${SITE_URL}release-`)) {
    event.respondWith(releaseFile(request));
  }
});
