// The real game, from web/dist.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  isFirefox,
  launchBrowser,
  limitTextures,
  onlyChromium,
  openTab,
  untilKeptOffline,
  untilReady,
} from "./support/browser.mjs";
import { startHost } from "./support/host.mjs";
import { Player } from "./support/player.mjs";
import { hostTable, startServer } from "./support/server.mjs";

const SITE = fileURLToPath(new URL("../../web/dist", import.meta.url));
assert.ok(existsSync(SITE), "Run web/build first");

const browser = await launchBrowser();
after(() => browser.close());

/** Drawing in software is slow. This keeps the layout, and draws a quarter of the pixels. */
const COARSE = { deviceScaleFactor: 0.5 };

test("by mouse: from the menu to a hop chain against the computer", async (t) => {
  const host = await startHost(t, SITE);
  const { page, faults } = await openTab(t, browser, host.url, COARSE);
  const player = new Player(page, "mouse");
  await player.open(host.url);
  await player.press("New game");
  await player.press("Start");

  await player.move(1, "d1", "e5");
  await player.sees(/^turn 2 \w+-\w+$/);
  assert.ok(page.workers().some((worker) => worker.url().endsWith("/think.js")));
  // Over c1 to d1, then over e5. No first move of the computer's can reach that far.
  await player.move(1, "b1", "f4");
  assert.deepEqual(faults, []);
});

test("a static host is not taken for a server", async (t) => {
  const host = await startHost(t, SITE);
  const { page, faults } = await openTab(t, browser, host.url, COARSE);
  /** @type {string[]} */
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  const player = new Player(page, "mouse");
  await player.open(host.url);
  await player.press("Play online");
  await player.press("New table");
  await page.getByText("No server is set").waitFor({ state: "attached" });
  assert.deepEqual([sockets, faults], [[], []]);
});

test(
  "by touch on a phone: a name, and a move offline after one visit",
  onlyChromium("touch"),
  async (t) => {
    const host = await startHost(t, SITE);
    const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
    const { page, faults } = await openTab(t, browser, host.url, { ...phone, ...COARSE });
    const player = new Player(page, "touch");
    await player.open(host.url);
    await player.press("New game");
    await player.press("Seat 1: Red");
    await player.press("Name: ");
    await page.getByRole("textbox", { name: "Name" }).pressSequentially("Ада L");
    // An input method shows a draft, and then replaces it.
    const browserItself = await page.context().newCDPSession(page);
    const draft = { text: "e", selectionStart: 1, selectionEnd: 1 };
    await browserItself.send("Input.imeSetComposition", draft);
    await browserItself.send("Input.insertText", { text: "ệ" });
    await page.keyboard.press("Enter");
    await player.sees(/^controls .*Name: Ада Lệ=/);
    await player.sees(/^borrowed the font traced for ệ$/);
    await untilKeptOffline(page);

    host.stop();
    await player.open(host.url, { variant: "star-2", seats: "human,easy" });
    await player.move(1, "d1", "e5");
    await player.sees(/^turn 2 \w+-\w+$/);
    assert.doesNotMatch(page.url(), /variant|seats/, "a reload would begin another game");
    assert.deepEqual(faults, []);
  },
);

test("on a dense screen: a move, a rotation, and a window wider than any texture", async (t) => {
  const host = await startHost(t, SITE);
  const dense = { viewport: { width: 240, height: 320 }, deviceScaleFactor: 3.5 };
  const { page, faults } = await openTab(t, browser, host.url, dense);
  await limitTextures(page, 4096);
  /** @type {(width: number, height: number) => Promise<unknown>} */
  const untilDrawnAt = (width, height) =>
    page.waitForFunction((size) => {
      const canvas = document.querySelector("canvas");
      return `${canvas?.width}x${canvas?.height}` === size;
    }, `${width}x${height}`);
  const player = new Player(page, "mouse");
  await player.open(host.url, { variant: "halma-8" });
  await untilDrawnAt(480, 640);
  await player.move(1, "b3", "c4");

  await page.setViewportSize({ width: 320, height: 240 });
  await untilDrawnAt(640, 480);
  await page.setViewportSize({ width: 2400, height: 120 });
  await untilDrawnAt(3900, 195);
  if (!isFirefox) {
    // Another monitor, on which the window keeps its size.
    const devTools = await page.context().newCDPSession(page);
    const monitor = { width: 2400, height: 120, deviceScaleFactor: 1, mobile: false };
    await devTools.send("Emulation.setDeviceMetricsOverride", monitor);
    // The emulation alone does not make Chromium look at its media queries again.
    await devTools.send("Emulation.setEmulatedMedia", { media: "screen" });
    await untilDrawnAt(2400, 120);
  }
  await untilReady(page);
  assert.deepEqual(faults, []);
});

test(
  "by pad: a move that is announced, exported, backed up and sent as a link",
  onlyChromium("the clipboard"),
  async (t) => {
    const [A, START] = [0, 9];
    const host = await startHost(t, SITE);
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page, faults } = await openTab(t, browser, host.url, { permissions, ...COARSE });
    const player = new Player(page, "mouse");
    await player.plugInPad();
    await player.open(host.url, { variant: "halma-8" });
    await player.sees(/^ready for seat 1$/);
    // The first press shows the cursor, the second picks a piece and the third moves it.
    for (let press = 0; press < 3; press++) await player.pressPad(A);
    const move = (await player.sees(/^turn 1 /)).replace("turn 1 ", "");
    await page.waitForFunction(() =>
      document.querySelector("#announcer")?.textContent.includes("Blue to move"),
    );
    await player.pressPad(START);
    await player.press("Share");
    const downloading = page.waitForEvent("download");
    await player.press("Export");
    const file = await (await downloading).path();
    assert.match(readFileSync(file, "utf8"), new RegExp(`moves: \\["${move}"\\]`));
    await player.press("Copy link");
    const link = await player.copied();

    await player.open(host.url);
    await player.sees(/^controls .*Continue=/);
    await player.press("Saved games");
    await player.press("Back up or restore");
    const backingUp = page.waitForEvent("download");
    await player.press("Back up everything");
    const choosing = page.waitForEvent("filechooser");
    await player.press("Restore");
    await (await choosing).setFiles(await (await backingUp).path());
    await page.getByText("Restored the backup, with 1 game").waitFor({ state: "attached" });
    await page.keyboard.press("Escape");
    await player.press("Paste link");
    await player.sees(/^ready for seat 2$/);

    await player.press("Undo");
    await player.sees(/^ready for seat 1$/);
    await page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
    await player.sees(/^ready for seat 2$/);
    assert.deepEqual(faults, []);
  },
);

// Software rendering starts at low, but a graphics card would get these.
for (const [quality, variant] of Object.entries({ medium: "halma-4", high: "star-6" })) {
  test(`${quality} quality draws ${variant} on WebGL2`, async (t) => {
    const host = await startHost(t, SITE);
    const small = { viewport: { width: 320, height: 240 }, ...COARSE };
    const { page, faults } = await openTab(t, browser, host.url, small);
    const player = new Player(page, "mouse");
    await player.open(host.url, { quality, variant });
    await player.sees(new RegExp(`^quality ${quality}$`, "i"));
    await player.sees(/^at rest$/);
    assert.deepEqual(faults, []);
  });
}

test("a table's link is handed on to the installed game", onlyChromium("a mouse"), async (t) => {
  const server = await startServer(["--no-pacing", "--site", SITE]);
  t.after(server.stop);
  const seats = '[(player: "human"), (player: "human")]';
  const record = `(version: 2, variant: "star-2", seats: ${seats}, moves: [])`;
  const { page } = await openTab(t, browser, server.url, COARSE);
  const owner = await page.context().newPage();
  const { code } = await hostTable(owner, server.url, { kind: "online", record });
  await page.bringToFront();
  const player = new Player(page, "mouse");
  await player.open(`${server.url}/`, { join: code });
  await player.press("Open in the installed game");
  const link = await page.locator("iframe").getAttribute("src");
  assert.equal(link?.replace("-", ""), `halma:${server.url}/?join=${code.replace("-", "")}`);
});

test("a link in Japanese opens in Japanese, and fetches no other language", async (t) => {
  const host = await startHost(t, SITE);
  const small = { viewport: { width: 400, height: 360 }, ...COARSE };
  const { page, faults } = await openTab(t, browser, host.url, small);
  const player = new Player(page, "mouse");
  await player.open(host.url, { language: "ja" });
  await player.sees(/^controls .*\p{Script=Hiragana}/u);
  assert.equal(await page.getAttribute("html", "lang"), "ja");
  await untilKeptOffline(page);
  const languages = host.requestedPaths.flatMap((path) => /locales\/([^/]+)/.exec(path)?.[1] ?? []);
  assert.deepEqual([...new Set(languages)], ["ja"]);
  await player.sees(/^the later fonts are in$/);
  assert.deepEqual(faults, []);
});

test("with storage blocked, play goes on, and outlasts a lost picture", async (t) => {
  const host = await startHost(t, SITE);
  const small = { viewport: { width: 400, height: 360 }, ...COARSE };
  const { page, faults } = await openTab(t, browser, host.url, small);
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  const player = new Player(page, "mouse");
  await player.open(host.url, { variant: "star-2" });
  await player.sees(/^Halma cannot save, but you can play on: the browser blocks/);
  await player.sees(/^ready for seat 1$/);
  await player.press("OK");
  await player.sees(/^page Hud$/);
  await player.moveNow(1, "d1", "e5");
  await player.losePicture();
  await player.sees(/^ready for seat 2$/);
  assert.deepEqual(faults, []);
});
