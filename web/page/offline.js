// Fills the caches that the service worker answers from. The page does this, and not the worker,
// because it already holds the game and so need not download it twice.

import { WASM_HEADERS, downloads } from "./download.js";
import { isOfUnusedLanguage } from "./languages.js";
import { RELEASE_URL, SITE_URL } from "./release.js";
import { chosenSet, offlineFiles } from "./sets.js";

// Caches are named by address, so that other sites on the same origin keep theirs.
const RELEASES_PREFIX = `${SITE_URL}release-`;

/**
 * Whether the service worker will answer for this file from its cache.
 * @param {string} path
 */
export async function isKept(path) {
  try {
    const kept = await caches.match(RELEASE_URL + path, { ignoreVary: true });
    return Boolean(kept && navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** @param {string[]} paths */
async function store(paths) {
  const cache = await caches.open(RELEASE_URL);
  await Promise.all(
    paths.map(async (path) => {
      const [url, held] = [RELEASE_URL + path, downloads.get(path)];
      const headers = path.endsWith(".wasm") ? WASM_HEADERS : {};
      if (!(await cache.match(url, { ignoreVary: true }))) {
        await (held ? cache.put(url, new Response(await held, { headers })) : cache.add(url));
      }
      downloads.delete(path);
    }),
  );
}

/** This one write switches offline play to the release, once all of it is there. */
async function storePage() {
  const cache = await caches.open(RELEASE_URL);
  const url = `${RELEASE_URL}page.txt`;
  if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
  const page = await cache.match(url, { ignoreVary: true });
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

/** @param {string} set */
async function keep(set) {
  delete document.body.dataset.offline;
  try {
    // The lock is held until the tab closes. Where it is refused, the next step is too.
    navigator.locks
      .request(RELEASE_URL, { mode: "shared" }, () => new Promise(() => {}))
      .catch(() => {});
    await navigator.serviceWorker.register(`${SITE_URL}service-worker.js`);
    await store(offlineFiles([set, chosenSet()]).filter((path) => !isOfUnusedLanguage(path)));
    await storePage();
    await dropOtherReleases();
    await navigator.serviceWorker.ready;
    document.body.dataset.offline = "ready";
  } catch (error) {
    // Plain HTTP, blocked storage, a full disk or no connection. The game itself is not affected.
    console.warn("Halma will not be available offline:", error);
    document.body.dataset.offline = "unavailable";
  }
}

/** @type {string | undefined} */
let lastSet;
let keeping = Promise.resolve();

/**
 * Keeps the release, with every board and sound of this set and of the player's own.
 * @param {string} set
 */
export function keepForOffline(set) {
  lastSet = set;
  keeping = keeping.then(() => keep(set));
}

/** Adds what is missing, such as a new language. Before the game has started, it does nothing. */
export function keepAgain() {
  if (lastSet) keepForOffline(lastSet);
}

addEventListener("online", () => {
  if (document.body.dataset.offline === "unavailable") keepAgain();
});
