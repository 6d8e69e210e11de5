// Usage: CHROMIUM=… node start-up.bench.mjs [--runs=N] BASELINE_SITE SITE
//
// Times a link to the first move at 20 Mbit/s, for two built sites in turn, with a cold cache and
// then a warm one. The host sends a precompressed copy where a site has one, and otherwise gzip.

import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createLine } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Transform, pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { filesIn } from "../../web/tools/site.mjs";
import { staticFiles } from "../../web/tools/static-files.mjs";
import { PATIENCE_MILLIS, SOFTWARE_DRAWING, untilKeptOffline } from "./support/browser.mjs";
import { messageIn, placeOf } from "./support/log.mjs";

const BYTES_PER_MILLI = 20e6 / 8 / 1000;
const LINK = "?log=debug&quality=low&variant=star-2";
const VIEWPORT = { width: 640, height: 400 };

/** @param {import("node:net").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/**
 * Serves a site through one line of limited speed, which all connections share.
 * @param {string} site
 */
async function slowHost(site) {
  for (const path of filesIn(site).filter((name) => /\.(wasm|js|css|html|ttf)$/.test(name))) {
    const file = join(site, path);
    if (!existsSync(`${file}.gz`)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  const hostPort = await listen(createServer(staticFiles(site, "/")));
  const line = { freeAt: 0, bytes: 0 };
  const throttle = () =>
    new Transform({
      transform(chunk, _, done) {
        // A timer that fired late must not slow the line, so it may catch up a little.
        line.freeAt =
          Math.max(line.freeAt, performance.now() - 50) + chunk.length / BYTES_PER_MILLI;
        line.bytes += chunk.length;
        setTimeout(done, Math.max(0, line.freeAt - performance.now()), null, chunk);
      },
    });
  const port = await listen(
    createLine((client) => {
      const host = connect(hostPort, "127.0.0.1");
      pipeline(client, host, throttle(), client, () => {});
    }),
  );
  return { url: `http://127.0.0.1:${port}/`, line };
}

/**
 * Seconds from opening the link until the first screen, and until the first move is played.
 * @param {import("playwright-core").BrowserContext} profile
 * @param {Awaited<ReturnType<typeof slowHost>>} host
 */
async function visit(profile, host) {
  const page = await profile.newPage();
  page.setDefaultTimeout(PATIENCE_MILLIS);
  /** @type {string[]} */
  const lines = [];
  page.on("console", (message) => lines.push(messageIn(message.text()) ?? ""));
  /** @param {string} start */
  async function sees(start) {
    const deadline = Date.now() + PATIENCE_MILLIS;
    while (!lines.some((line) => line.startsWith(start))) {
      if (Date.now() > deadline) throw new Error(`The game never logged ${start}`);
      await sleep(10);
    }
  }
  /** @param {string} cell */
  function click(cell) {
    const [x = NaN, y = NaN] = placeOf(lines, "cells", cell)?.split(",").map(Number) ?? [];
    return page.mouse.click(x, y);
  }

  const [opened, sentBefore] = [performance.now(), host.line.bytes];
  const seconds = () => (performance.now() - opened) / 1000;
  await page.goto(host.url + LINK, { waitUntil: "commit" });
  await sees("loaded ");
  const [screen, megabytes] = [seconds(), (host.line.bytes - sentBefore) / 1e6];
  for (const start of ["ready for seat 1", "cells "]) await sees(start);
  await click("d1");
  await sees("picked d1");
  await click("e5");
  await sees("turn 1 d1-e5");
  const move = seconds();
  await untilKeptOffline(page);
  await page.close();
  return { megabytes, screen, move };
}

const { values, positionals: sites } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "3" } },
});
if (sites.length !== 2) throw new Error("Usage: start-up.bench.mjs [--runs=N] BASELINE_SITE SITE");
const hosts = await Promise.all(sites.map(slowHost));

/** @type {{ site: number, cache: string, megabytes: number, screen: number, move: number }[]} */
const rows = [];
for (let run = 0; run < Number(values.runs); run++) {
  for (const [site, host] of hosts.entries()) {
    const folder = mkdtempSync(join(tmpdir(), "halma-"));
    const options = { executablePath: process.env.CHROMIUM, args: SOFTWARE_DRAWING };
    const profile = await chromium.launchPersistentContext(folder, {
      ...options,
      viewport: VIEWPORT,
    });
    for (const cache of ["cold", "warm"])
      rows.push({ site, cache, ...(await visit(profile, host)) });
    await profile.close();
    rmSync(folder, { recursive: true });
  }
}
console.table(rows);

for (const cache of ["cold", "warm"]) {
  const [before = NaN, after = NaN] = [0, 1].map((site) => {
    const times = rows
      .filter((row) => row.site === site && row.cache === cache)
      .map((row) => row.move);
    return times.sort((a, b) => a - b)[times.length >> 1];
  });
  const ratio = (after / before).toFixed(2);
  console.log(
    `${cache}: ${after.toFixed(1)} s against ${before.toFixed(1)} s, ${ratio}x (medians)`,
  );
}
process.exit();
