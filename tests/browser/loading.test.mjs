// The loading screen, and the message for each way in which the game can fail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createGzip } from "node:zlib";
import { untilReady } from "./support/browser.mjs";
import { GAME_BYTES, gameFile, runningStandIn, standIn } from "./support/stand-in.mjs";

/**
 * Waits for the failure screen, and returns all that it says.
 * @param {import("playwright-core").Page} page
 */
async function failure(page) {
  await page.getByRole("button", { name: "Reload" }).waitFor();
  return page.innerText("#failure");
}

test("progress follows the unpacked bytes when the host compresses", async (t) => {
  const { page, host, faults } = await standIn(t);
  const gzip = createGzip();
  gzip.write(gameFile("first").subarray(0, GAME_BYTES / 4));
  gzip.flush();
  host.overrides.set("halma_bg.wasm", (response) => {
    gzip.pipe(response.writeHead(200, { "Content-Encoding": "gzip" }));
  });
  await page.goto(host.url);
  await page.getByText("25%").waitFor();
  assert.equal(await page.getAttribute("#progress", "value"), "0.25");

  gzip.end(gameFile("first").subarray(GAME_BYTES / 4));
  await untilReady(page);
  await page.locator("#curtain").waitFor({ state: "hidden" });
  assert.deepEqual(faults, []);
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
  host.overrides.set("halma_bg.wasm", (response) => response.write(Buffer.alloc(GAME_BYTES / 2)));
  await page.clock.install();
  await page.goto(host.url);
  await page.getByText("50%").waitFor();
  await page.clock.fastForward(60_000);
  assert.match(await failure(page), /The download failed/);
});

test("without WebGL2 the page says so and downloads no game", async (t) => {
  const { page, host } = await standIn(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  assert.match(await failure(page), /no WebGL2/);
  assert.ok(!host.requestedFiles.includes("halma_bg.wasm"));
});

test("a lost graphics context brings up a message", async (t) => {
  const { page } = await runningStandIn(t);
  await page.evaluate(() => {
    const context = document.querySelector("canvas")?.getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  assert.match(await failure(page), /The picture was lost/);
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
