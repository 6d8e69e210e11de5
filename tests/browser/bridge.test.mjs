// What the page does for a running game.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { onlyChromium, setHidden, untilKeptOffline } from "./support/browser.mjs";
import { ask, nextThought, runningStandIn } from "./support/stand-in.mjs";

const opentype = createRequire(import.meta.url)("opentype.js");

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

test("text goes to screen readers as text", async (t) => {
  const { page } = await runningStandIn(t);
  await page.evaluate(() => window.halma.announce("<i>Red</i> moves"));
  assert.equal(await page.textContent("[aria-live]"), "<i>Red</i> moves");
});

test("letters are traced into a font", async (t) => {
  const { page, faults } = await runningStandIn(t);
  await page.evaluate(() => window.halma.traceLetters("ệ😀"));
  const traced = await page.waitForFunction(() => window.halma.takeTracedFont());
  const file = Uint8Array.from(await traced.evaluate((font) => [...(font?.file ?? [])]));
  const font = opentype.parse(file.buffer);
  for (const letter of "ệ😀") assert.ok(font.charToGlyphIndex(letter) > 0, letter);
  const { y1: bottom, y2: top } = font.charToGlyph("ệ").getBoundingBox();
  assert.ok(bottom < 0 && top > 600 && top < 1000, "a dot below and a hat above");
  assert.deepEqual(faults, []);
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

test(
  "the browser leaves the game's input alone, and keeps its own",
  onlyChromium("keys that stay in the page"),
  async (t) => {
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
    for (const key of [...gameKeys, "F5", "F11", "F12", "Control+l"])
      await page.keyboard.press(key);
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
  },
);
