// Files and links on their way in and out, under Safari's rule on gestures.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { onlyChromium } from "./support/browser.mjs";
import { runningStandIn } from "./support/stand-in.mjs";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Gives the page one button, and a picker and a clipboard that note each use: what was done, and
 * in the handler of which event.
 * @param {Page} page
 * @param {import("../../web/page/gestures.js").Need} need
 */
const watchButton = (page, need) =>
  page.evaluateHandle((needed) => {
    /** @type {string[]} */
    const uses = [];
    /** @type {(what: string) => number} */
    const note = (what) => uses.push(`${what} in ${window.event?.type}`);
    HTMLInputElement.prototype.click = () => note("picker");
    Object.assign(navigator.clipboard, {
      readText: async () => (note("read"), "a pasted link"),
      writeText: async () => note("late write"),
      /** @param {ClipboardItem[]} items */
      async write([item]) {
        note("write");
        uses.push((await (await item?.getType("text/plain"))?.text()) ?? "");
      },
    });
    window.halma.addGestureButton(needed, 100, 100, 200, 40, true);
    return uses;
  }, need);

/** @type {[string, (page: Page) => Promise<void>, object][]} */
const GESTURES = [
  ["mouseup", (page) => page.mouse.click(150, 120), {}],
  ["keydown", (page) => page.keyboard.press("Enter"), {}],
  ["touchend", (page) => page.touchscreen.tap(150, 120), onlyChromium("touch")],
];
for (const [event, press, options] of GESTURES) {
  test(`the picker opens once, inside the ${event} on its button`, options, async (t) => {
    const { page } = await runningStandIn(t, { hasTouch: event === "touchend" });
    const uses = await watchButton(page, "choose-file");
    await press(page);
    await page.waitForFunction((list) => list.length, uses);
    assert.equal(await page.evaluate(() => window.halma.chooseFile()), true);
    assert.deepEqual(await uses.jsonValue(), [`picker in ${event}`]);
  });
}

test("a press beside the button, or a drag across it, begins nothing", async (t) => {
  const { page } = await runningStandIn(t);
  const uses = await watchButton(page, "choose-file");
  await page.mouse.click(150, 150);
  await page.mouse.move(110, 120);
  await page.mouse.down();
  await page.mouse.move(200, 120);
  await page.mouse.up();
  assert.deepEqual(await uses.jsonValue(), []);
});

test("a copy begins inside the gesture, and the game's text follows", async (t) => {
  const { page } = await runningStandIn(t);
  const uses = await watchButton(page, "copy");
  await page.mouse.click(150, 120);
  await page.evaluate(() => window.halma.copy("a link"));
  assert.deepEqual(await uses.jsonValue(), ["write in mouseup", "a link"]);
  assert.equal(await page.evaluate(() => window.halma.takeCopied()), true);
});

test("a paste reads inside the gesture, or else asks for the link", async (t) => {
  const { page } = await runningStandIn(t);
  const pasted = async () => {
    await page.evaluate(() => window.halma.paste());
    return (await page.waitForFunction(() => window.halma.takePasted())).jsonValue();
  };
  const uses = await watchButton(page, "paste");
  await page.mouse.click(150, 120);
  assert.equal(await pasted(), "a pasted link");
  assert.deepEqual(await uses.jsonValue(), ["read in mouseup"]);

  await page.evaluate(() => (navigator.clipboard.readText = () => Promise.reject(new Error("no"))));
  page.once("dialog", (dialog) => dialog.accept("a typed link"));
  assert.equal(await pasted(), "a typed link");
});

test("without a gesture, the game learns that the picker cannot open", async (t) => {
  const { page } = await runningStandIn(t);
  const opened = await page.evaluate(() => {
    Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
    return window.halma.chooseFile();
  });
  assert.equal(opened, false);
});

test("files come from the picker and from a drop, cut just past the limit", async (t) => {
  const { page } = await runningStandIn(t);
  const takenSize = async () =>
    (await page.waitForFunction(() => window.halma.takeFile()?.length)).jsonValue();

  // The driver needs a moment before it can catch a picker.
  const choosing = page.waitForEvent("filechooser");
  await page.evaluate(() => window.halma.addGestureButton("choose-file", 0, 0, 99, 99, false));
  await page.mouse.click(50, 50, { delay: 500 });
  const picker = await choosing;
  await picker.setFiles({ name: "game.ron", mimeType: "text/plain", buffer: Buffer.from("()") });
  assert.equal(await takenSize(), 2);
  assert.equal(await page.evaluate(() => window.halma.takenFileName()), "game.ron");

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(33 << 20)], "huge.ron"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  assert.equal(await takenSize(), (32 << 20) + 1);
  assert.equal(await page.evaluate(() => window.halma.takeFile()), undefined);
});

test("text goes out as a file", onlyChromium("the download event"), async (t) => {
  const { page } = await runningStandIn(t);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(() => window.halma.download("game.ron", "Zoë")),
  ]);
  assert.equal(download.suggestedFilename(), "game.ron");
  assert.equal(await text(await download.createReadStream()), "Zoë");
});
