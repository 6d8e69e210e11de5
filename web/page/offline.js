// Fills the caches that the service worker answers from. The page does this, and not the worker,
// because it already holds the game and so need not download it twice.

import { GAME_URL, RELEASE_URL, SITE_URL, release } from "./release.js";

// Caches are named by address, so that other sites on the same origin keep theirs.
const RELEASES_PREFIX = `${SITE_URL}release-`;

/** @param {Blob} game */
async function storeRelease(game) {
  const cache = await caches.open(RELEASE_URL);
  await Promise.all(
    release.files.map(async (file) => {
      const url = RELEASE_URL + file;
      if (await cache.match(url, { ignoreVary: true })) return;
      await (url === GAME_URL ? cache.put(url, new Response(game)) : cache.add(url));
    }),
  );
  // This one write switches offline play to the release, now that all of it is there.
  const page = await cache.match(`${RELEASE_URL}page.txt`, { ignoreVary: true });
  const html = new Response(await page?.text(), { headers: { "Content-Type": "text/html" } });
  await (await caches.open(SITE_URL)).put(SITE_URL, html);
}

/** Spares a release that another tab is playing, which may yet need its computer player. */
async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(RELEASES_PREFIX) && name !== RELEASE_URL) {
      await navigator.locks.request(name, { ifAvailable: true }, (unused) => {
        return unused && caches.delete(name);
      });
    }
  }
}

/** @param {Blob} game */
export async function keepForOffline(game) {
  try {
    navigator.locks.request(RELEASE_URL, { mode: "shared" }, () => new Promise(() => {}));
    await navigator.serviceWorker.register(`${SITE_URL}service-worker.js`);
    await storeRelease(game);
    await dropOtherReleases();
    await navigator.serviceWorker.ready;
    document.body.dataset.offline = "ready";
  } catch (error) {
    // Plain HTTP, blocked storage or a full disk. The game itself is not affected.
    console.warn("Halma will not be available offline:", error);
    document.body.dataset.offline = "unavailable";
  }
}
