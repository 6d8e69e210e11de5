// Playing without the host, and moving on to a new release.

import assert from "node:assert/strict";
import { test } from "node:test";
import { onlyChromium, untilKeptOffline, untilReady } from "./support/browser.mjs";
import { ask, runningStandIn } from "./support/stand-in.mjs";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Loads an address, and returns the edition that starts.
 * @param {Page} page
 * @param {string} url
 */
async function visit(page, url) {
  await page.goto(url);
  await untilReady(page);
  await untilKeptOffline(page);
  return page.title();
}

/** @param {Page} page */
async function keptReleases(page) {
  const names = await page.evaluate(() => caches.keys());
  return names.filter((name) => name.includes("/release-"));
}

/** @param {import("node:test").TestContext} t */
async function afterOneVisit(t) {
  const started = await runningStandIn(t);
  await untilKeptOffline(started.page);
  return started;
}

test("one visit and one download are enough to play offline", async (t) => {
  const { page, host, faults } = await afterOneVisit(t);
  assert.equal(host.requestedFiles.filter((name) => name === "halma_bg.wasm").length, 1);
  host.stop();
  assert.equal(await visit(page, `${host.url}?quality=low`), "first");
  assert.equal(await ask(page, 1, "this"), "1\nok\nanswer to this");
  assert.deepEqual(faults, []);
});

test("a network is fetched when it is needed, and is then there offline", async (t) => {
  const { page, host } = await afterOneVisit(t);
  const networks = () => host.requestedPaths.filter((path) => path.includes("/networks/"));
  assert.equal(await ask(page, 1, "this"), "1\nok\nanswer to this");
  assert.deepEqual(networks(), []);
  assert.equal(await ask(page, 2, "master"), "2\nok\nanswer to master");
  assert.equal(networks().length, 1);
  host.stop();
  await visit(page, host.url);
  assert.equal(await ask(page, 3, "master"), "3\nok\nanswer to master");
});

test("a network that arrives broken is tried again, and is never played without", async (t) => {
  const { page, host } = await afterOneVisit(t);
  host.overrides.set("star-2.bin", (response) => response.end("Log in to this hotspot"));
  assert.match(String(await ask(page, 1, "master")), /^1\nerror\n.*must first download/);
  assert.equal(host.requestedFiles.filter((name) => name === "star-2.bin").length, 3);
  host.overrides.clear();
  assert.equal(await ask(page, 2, "master"), "2\nok\nanswer to master");
});

/**
 * Whether the game could have each of these files of the sets.
 * @param {Page} page
 * @param {string[]} paths
 */
const canFetch = (page, paths) =>
  page.evaluate((wanted) => {
    const fetched = wanted.map((path) => fetch(`${document.body.dataset.assets}/sets/${path}`));
    return Promise.all(fetched.map((file) => file.then(({ ok }) => ok).catch(() => false)));
  }, paths);

test("offline play has all of each chosen set, and the others' pictures", async (t) => {
  const { page, host, publish } = await afterOneVisit(t);
  await page.evaluate(async () => {
    localStorage.setItem("stand-in's set", "daylight");
    window.halma.keepSet("daylight");
  });
  await untilKeptOffline(page);

  // A link to another set must not cost the player their own at a new release.
  publish("second");
  await visit(page, `${host.url}?set=playroom`);
  host.stop();
  assert.equal(await visit(page, host.url), "second");
  const kept = ["daylight/scenes/halma-8.glb", "playroom/sounds/click.ogg", "study/picture.jpg"];
  const fetched = await canFetch(page, [...kept, "study/scenes/star.glb"]);
  assert.deepEqual(fetched, [true, true, true, false]);
});

test("a host that never answers does not hold up the kept release", async (t) => {
  const { page, host } = await afterOneVisit(t);
  host.overrides.set("", () => {});
  assert.equal(await visit(page, host.url), "first");
});

test("a new release replaces the kept one at the next visit", async (t) => {
  const { page, host, publish, faults } = await afterOneVisit(t);
  await page.evaluate(() => caches.open("another site's"));
  publish("second");
  assert.equal(await visit(page, host.url), "second");
  assert.equal((await keptReleases(page)).length, 1);
  assert.ok(await page.evaluate(() => caches.has("another site's")));

  host.stop();
  assert.equal(await visit(page, host.url), "second");
  assert.deepEqual(faults, []);
});

test("a release that does not start leaves the kept one alone", async (t) => {
  const { page, host, publish } = await afterOneVisit(t);
  publish("broken");
  await assert.rejects(visit(page, host.url), /The game cannot start/);
  host.stop();
  assert.equal(await visit(page, host.url), "first");
});

test("a tab on the old release keeps its computer player", async (t) => {
  const { page, host, publish } = await afterOneVisit(t);
  publish("second");
  assert.equal(await visit(await page.context().newPage(), host.url), "second");
  assert.equal(await ask(page, 1, "this"), "1\nok\nanswer to this");
});

test("with storage blocked, the game runs all the same", async (t) => {
  const { page, faults } = await runningStandIn(t);
  await page.addInitScript(() => {
    caches.open = () => Promise.reject(new DOMException("full", "QuotaExceededError"));
  });
  await page.reload();
  await untilReady(page);
  await page.waitForSelector("body[data-offline=unavailable]", { state: "attached" });
  assert.deepEqual(faults, []);
});

test("the manifest makes the whole site an app", onlyChromium("DevTools"), async (t) => {
  const { page, host } = await afterOneVisit(t);
  const devTools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.deepEqual([manifest.startUrl, manifest.scope], [host.url, host.url]);
  assert.equal(manifest.icons?.length, 3);
  for (const { url } of manifest.icons) assert.ok((await page.request.get(url)).ok(), url);
});
