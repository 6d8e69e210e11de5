// What phones and TVs need: a limited resolution, a screen that stays on, storage that is kept,
// and a way back from a lost picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import { limitTextures, losePicture, setHidden, untilReady } from "./support/browser.mjs";
import { runningStandIn, standIn } from "./support/stand-in.mjs";

/** @type {[string, number, number, number, number, number][]} */
const SCREENS = [
  // Its width and height in CSS pixels, its ratio and texture limit, and the ratio to draw at.
  ["a laptop", 800, 560, 1.25, 4096, 1.25],
  ["a dense phone", 412, 915, 3.5, 4096, 2],
  ["a tablet with an old graphics card", 1200, 300, 2, 2048, 1.625],
];
for (const [name, width, height, deviceScaleFactor, limit, expected] of SCREENS) {
  test(`${name} draws at a ratio of ${expected}`, async (t) => {
    const { page, host } = await standIn(t, { viewport: { width, height }, deviceScaleFactor });
    await limitTextures(page, limit);
    await page.goto(host.url);
    await untilReady(page);
    assert.equal(await page.evaluate(() => devicePixelRatio), expected);
  });
}

test("behind the loading screen, the game draws at a ratio of 0.25", async (t) => {
  const { page, host } = await standIn(t, { deviceScaleFactor: 2 });
  host.overrides.set("halma_bg.wasm", () => {});
  await page.goto(host.url);
  await page.waitForFunction(() => window.halma, undefined, { polling: 50 });
  assert.equal(await page.evaluate(() => devicePixelRatio), 0.25);
});

test("the screen stays on while the game wants, also after the tab was hidden", async (t) => {
  const { page } = await runningStandIn(t);
  const locks = await page.evaluateHandle(() => {
    /** @type {{ released: boolean }[]} */
    const granted = [];
    async function request() {
      const lock = { released: false, release: async () => (lock.released = true) };
      granted.push(lock);
      return lock;
    }
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    return granted;
  });
  const held = () => locks.evaluate((all) => all.filter((lock) => !lock.released).length);
  await page.evaluate(() => window.halma.keepScreenOn(true));
  await page.mouse.click(100, 100);
  assert.equal(await held(), 1);

  await locks.evaluate((all) => all.forEach((lock) => (lock.released = true)));
  await setHidden(page, true);
  assert.equal(await held(), 0);
  await setHidden(page, false);
  assert.equal(await held(), 1);
  await page.evaluate(() => window.halma.keepScreenOn(false));
  assert.equal(await held(), 0);
});

test("storage is at risk until the browser agrees to keep it", async (t) => {
  const { page } = await runningStandIn(t);
  for (const agrees of [false, true]) {
    const isAtRisk = await page.evaluate(async (answer) => {
      navigator.storage.persist = async () => answer;
      await window.halma.protectStorage();
      return window.halma.isStorageAtRisk();
    }, agrees);
    assert.equal(isAtRisk, !agrees);
  }
});

test("a lost picture comes back to the game, until it keeps being lost", async (t) => {
  const { page } = await runningStandIn(t);
  const restoredGame = () => page.evaluate(() => window.halma.restoredGame());
  await page.evaluate(() => window.halma.noteGame("a record"));
  await losePicture(page);
  await untilReady(page);
  assert.equal(await restoredGame(), "a record");

  await page.reload();
  await untilReady(page);
  assert.equal(await restoredGame(), undefined, "a reload by hand goes to the title");

  await losePicture(page);
  await untilReady(page);
  await page.dispatchEvent("#game", "webglcontextlost");
  await assert.rejects(untilReady(page), /The picture was lost/);
});

test("a picture lost in the background comes back when the page does", async (t) => {
  const { page } = await runningStandIn(t);
  await page.evaluate(() => window.halma.noteGame("a record"));
  await setHidden(page, true);
  await page.dispatchEvent("#game", "webglcontextlost");
  await page.evaluate(() => window.halma.fail("the graphics driver failed"));
  assert.equal(await page.getAttribute("body", "data-state"), "loading");

  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    setTimeout(() => document.dispatchEvent(new Event("visibilitychange")));
  });
  await reloaded;
  await untilReady(page);
  assert.equal(await page.evaluate(() => window.halma.restoredGame()), "a record");
});
