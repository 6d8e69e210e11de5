// The loading screen, and the message for each way in which the game can fail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGzip } from "node:zlib";
import { firstScreenOf } from "../../web/tools/site.mjs";
import { untilKeptOffline, untilReady } from "./support/browser.mjs";
import { GAME_BYTES, gameFile, runningStandIn, standIn } from "./support/stand-in.mjs";

/**
 * Waits for the failure screen, and returns all that it says.
 * @param {import("playwright-core").Page} page
 */
async function failure(page) {
  await page.getByRole("button", { name: "Reload" }).waitFor();
  return page.innerText("#failure");
}

test("progress follows the unpacked bytes, beside a picture of the table", async (t) => {
  const { page, host, faults } = await standIn(t);
  const [game, gzip] = [gameFile("first"), createGzip()];
  gzip.write(game.subarray(0, 0.255 * GAME_BYTES));
  gzip.flush();
  host.overrides.set("halma_bg.wasm", (response) => {
    gzip.pipe(response.writeHead(200, { "Content-Encoding": "gzip" }));
  });
  await page.goto(host.url);
  await page.getByText("25%").waitFor();
  await page.waitForFunction(() => document.querySelector("img")?.naturalWidth);

  gzip.end(game.subarray(0.255 * GAME_BYTES));
  await untilReady(page);
  await page.locator("#curtain").waitFor({ state: "hidden" });
  assert.deepEqual(faults, []);
});

test("the wasm compiles, and the first scenes come, before its download ends", async (t) => {
  const { page, host, assembled } = await standIn(t);
  const game = gameFile("first");
  let finish = () => {};
  host.overrides.set("halma_bg.wasm", (response) => {
    response.writeHead(200, { "Content-Type": "application/wasm" }).write(game.subarray(0, -1));
    finish = () => response.end(game.subarray(-1));
  });
  await page.addInitScript(() => {
    const { compileStreaming } = WebAssembly;
    WebAssembly.compileStreaming = (source) => {
      document.title = "compiling";
      return compileStreaming(source);
    };
  });
  const board = page.waitForResponse(/study\/scenes\/halma-8\.glb$/);
  await page.goto(`${host.url}?variant=halma-8`);
  await board;
  assert.equal(await page.title(), "compiling");
  const counted = firstScreenOf(assembled, "scenes/halma-8.glb");
  const uncounted = host.requestedPaths.filter(
    (path) => path.startsWith("release-") && !counted.includes(path),
  );
  assert.deepEqual(uncounted, [], "the size limit counts every file that is fetched");

  finish();
  await untilReady(page);
  await untilKeptOffline(page);
  assert.equal(host.requestedFiles.filter((name) => name === "room.glb").length, 1);
});

test("the browser can keep the machine code, and a host's wrong type does no harm", async (t) => {
  const { page, host } = await standIn(t);
  await page.addInitScript(() => {
    const { compileStreaming } = WebAssembly;
    WebAssembly.compileStreaming = async (source) => {
      document.body.dataset.compiled = (await source).url;
      return compileStreaming(source);
    };
  });
  const compiledAddress = async () => {
    await page.goto(host.url);
    await untilReady(page);
    await untilKeptOffline(page);
    return String(await page.getAttribute("body", "data-compiled"));
  };
  assert.match(await compiledAddress(), /halma_bg\.wasm$/);
  assert.match(await compiledAddress(), /halma_bg\.wasm$/);

  const other = await standIn(t);
  other.host.overrides.set("halma_bg.wasm", (response) => response.end(gameFile("first")));
  await other.page.goto(other.host.url);
  await untilReady(other.page);
  assert.equal(await other.page.title(), "first");
});

/** @type {[string, string, (response: import("node:http").ServerResponse) => void][]} */
const BAD_ANSWERS = [
  ["a missing game", "halma_bg.wasm", (response) => response.writeHead(404).end()],
  ["a game that is cut short", "halma_bg.wasm", (response) => response.end("fir")],
  [
    "a dropped connection",
    "halma_bg.wasm",
    (response) => response.write("f", () => response.destroy()),
  ],
  ["a missing wasm loader", "halma.js", (response) => response.writeHead(404).end()],
  ["a missing script of the page", "curtain.js", (response) => response.writeHead(404).end()],
];
for (const [name, file, answer] of BAD_ANSWERS) {
  test(`${name} is a failed download, which Reload mends`, async (t) => {
    const { page, host } = await standIn(t);
    host.overrides.set(file, answer);
    await page.goto(host.url);
    assert.match(await failure(page), /The download failed/);

    host.overrides.clear();
    await Promise.all([
      page.waitForEvent("load"),
      page.getByText("Reload", { exact: true }).click(),
    ]);
    await untilReady(page);
    assert.equal(await page.title(), "first");
  });
}

test("a download that stalls is given up", async (t) => {
  const { page, host } = await standIn(t);
  host.overrides.set("halma_bg.wasm", (response) =>
    response.write(gameFile("first").subarray(0, 0.255 * GAME_BYTES)),
  );
  await page.clock.install();
  await page.goto(host.url);
  await page.getByText("25%").waitFor();
  await page.clock.fastForward(60_000);
  assert.match(await failure(page), /The download failed/);
});

test("without WebGL2 the page says so and stops the download", async (t) => {
  const { page, host } = await standIn(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  assert.match(await failure(page), /no WebGL2/);
  assert.ok(await page.evaluate(() => window.gameRequest.control.signal.aborted));
});

test("without vector instructions the page says so and stops the download", async (t) => {
  const { page, host } = await standIn(t);
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(host.url);
  assert.match(await failure(page), /too old/);
  assert.ok(await page.evaluate(() => window.gameRequest.control.signal.aborted));
});

test("a panic's message outlasts the trap that follows it", async (t) => {
  const { page } = await runningStandIn(t);
  await page.evaluate(() => {
    window.halma.fail("index out of bounds");
    reportError(new WebAssembly.RuntimeError("unreachable"));
    window.halma.ready();
  });
  assert.match(await failure(page), /^The game has stopped\s+index out of bounds\s+Reload$/);
});

test("a trap stops the game, and a stranger's error does not", async (t) => {
  const { page } = await runningStandIn(t);
  await page.evaluate(() => {
    reportError(new Error("from an extension"));
    reportError(new WebAssembly.RuntimeError("out of memory"));
  });
  assert.match(await failure(page), /The game has stopped\s+out of memory/);
});

test("a bad parameter is shown as plain text, with a way to start without it", async (t) => {
  const { page, host } = await standIn(t);
  await page.goto(`${host.url}?variant=<b>star-7</b>`);
  assert.match(await failure(page), /There is no variant <b>star-7<\/b>/);

  await page.getByRole("link", { name: "title screen" }).click();
  await page.waitForURL(host.url);
  await untilReady(page);
});
