// What the page does for a running game.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { untilKeptOffline } from "./support/browser.mjs";
import { ask, nextThought, runningStandIn } from "./support/stand-in.mjs";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Headless Chromium never hides a tab, so this only tells the page that it has.
 * @param {Page} page
 * @param {boolean} hidden
 */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("questions are answered in order, past one that fails", async (t) => {
  const { page } = await runningStandIn(t);
  await page.evaluate(() => {
    window.halma.think(1, "nonsense");
    window.halma.think(2, "this");
  });
  assert.equal(await nextThought(page), "1\nerror\nno such position");
  assert.equal(await nextThought(page), "2\nok\nanswer to this");
  assert.equal(await page.evaluate(() => window.halma.takeThought()), undefined);
});

test("cancelling ends a search that never would", async (t) => {
  const { page } = await runningStandIn(t);
  await ask(page, 1, "this");
  await page.evaluate(() => window.halma.think(2, "for ever"));
  await page.evaluate(() => window.halma.cancelThinking());
  assert.equal(await ask(page, 3, "that"), "3\nok\nanswer to that");
});

test("a worker that cannot load answers with an error", async (t) => {
  const { page, host } = await runningStandIn(t);
  await untilKeptOffline(page);
  host.overrides.set("halma_worker.js", (response) => response.writeHead(404).end());
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  assert.match((await ask(page, 1, "this")) ?? "", /^1\nerror\n.*could not be loaded/);
});

test("files come from the picker and from a drop, cut just past the limit", async (t) => {
  const { page } = await runningStandIn(t);
  const takenSize = async () =>
    (await page.waitForFunction(() => window.halma.takeFile()?.length)).jsonValue();

  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.evaluate(() => window.halma.chooseFile()),
  ]);
  await picker.setFiles({ name: "game.ron", mimeType: "text/plain", buffer: Buffer.from("()") });
  assert.equal(await takenSize(), 2);

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([new Uint8Array(5 << 20)], "huge.ron"));
    return dragged;
  });
  await page.dispatchEvent("#game", "drop", { dataTransfer });
  assert.equal(await takenSize(), (4 << 20) + 1);
  assert.equal(await page.evaluate(() => window.halma.takeFile()), undefined);
});

test("text goes out as a file, to the clipboard and to screen readers", async (t) => {
  const { page } = await runningStandIn(t);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(() => window.halma.download("game.ron", "Zoë")),
  ]);
  assert.equal(download.suggestedFilename(), "game.ron");
  assert.equal(await text(await download.createReadStream()), "Zoë");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => window.halma.copy("a link"));
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "a link");

  await page.evaluate(() => window.halma.announce("<i>Red</i> moves"));
  assert.equal(await page.textContent("[aria-live]"), "<i>Red</i> moves");
});

test("hidden time adds up, and counts the present spell", async (t) => {
  const { page } = await runningStandIn(t);
  const hiddenSeconds = () => page.evaluate(() => Math.round(window.halma.hiddenMillis() / 1000));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (const expected of [10, 20]) {
    await setHidden(page, true);
    await page.clock.fastForward(10_000);
    assert.equal(await hiddenSeconds(), expected);
    await setHidden(page, false);
    await page.clock.fastForward(10_000);
    assert.equal(await hiddenSeconds(), expected);
  }
});

test("sound starts on a gesture and stops in a hidden tab", async (t) => {
  const { page } = await runningStandIn(t);
  const audio = await page.evaluateHandle(async () => {
    const context = new AudioContext();
    await context.suspend();
    return context;
  });
  assert.equal(await page.evaluate(() => window.halma.isAudible()), false);
  await page.mouse.click(100, 100);
  await page.waitForFunction((context) => context.currentTime > 0.2, audio);
  assert.equal(await page.evaluate(() => window.halma.isAudible()), true);
  assert.equal(await audio.evaluate((context) => context.outputLatency), 0, "Firefox may hang");
  await setHidden(page, true);
  await page.waitForFunction((context) => context.state === "suspended", audio);
});

test("full screen goes on and off", async (t) => {
  const { page } = await runningStandIn(t);
  for (const expected of [true, false]) {
    await page.evaluate(() => window.halma.toggleFullscreen());
    await page.waitForFunction((full) => Boolean(document.fullscreenElement) === full, expected);
    assert.equal(await page.evaluate(() => window.halma.isFullscreen()), expected);
  }
  await page.evaluate(() => {
    document.documentElement.requestFullscreen = () => Promise.reject(new Error("refused"));
    window.halma.toggleFullscreen();
  });
  await page.waitForFunction(() => !window.halma.isFullscreen());
});

test("the browser leaves the game's input alone, and keeps its own", async (t) => {
  const { page } = await runningStandIn(t);
  const prevented = await page.evaluateHandle(() => {
    /** @type {string[]} */
    const names = [];
    for (const type of ["keydown", "contextmenu", "wheel"]) {
      addEventListener(type, (event) => {
        if (event.defaultPrevented) names.push(event instanceof KeyboardEvent ? event.key : type);
      });
    }
    return names;
  });
  const gameKeys = ["Tab", "ArrowDown", "Space", "Control+z", "Control+y"];
  for (const key of [...gameKeys, "F5", "F11", "F12", "Control+l"]) await page.keyboard.press(key);
  await page.mouse.click(100, 100, { button: "right" });
  await page.mouse.wheel(0, 100);
  await page.waitForFunction((names) => names.includes("wheel"), prevented);
  assert.deepEqual(await prevented.jsonValue(), [
    "Tab",
    "ArrowDown",
    " ",
    "z",
    "y",
    "contextmenu",
    "wheel",
  ]);
});
