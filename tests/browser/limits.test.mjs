// The precompressed files, and the limits on the site's size.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { brokenLimits, precompress } from "../../web/tools/compress.mjs";
import { startHost } from "./support/host.mjs";

test("the host sends the best copy that the browser accepts", async (t) => {
  const site = mkdtempSync(join(tmpdir(), "halma-"));
  t.after(() => rmSync(site, { recursive: true }));
  const contents = "the game ".repeat(1000);
  writeFileSync(join(site, "game.wasm"), contents);
  await precompress(site, { best: false });
  const host = await startHost(t, site);
  for (const [accepted, sent] of Object.entries({ "gzip, br": "br", gzip: "gzip", none: null })) {
    const headers = { "Accept-Encoding": accepted };
    const response = await fetch(`${host.url}game.wasm`, { headers });
    assert.equal(response.headers.get("Content-Encoding"), sent);
    assert.equal(await response.text(), contents);
  }
});

test("one byte over a limit fails the build", () => {
  const most = { plain: 25 * 2 ** 20, gzip: 7_500_000, brotli: 5_000_000 };
  /** @type {(over: object, published: boolean) => string} */
  const broken = (over, published) => {
    const weight = { ...most, ...over };
    return brokenLimits(new Map([["game.wasm", weight]]), weight, { published }).join();
  };
  assert.equal(broken({}, true), "");
  assert.match(broken({ plain: most.plain + 1 }, false), /game\.wasm is over 25 MiB/);
  assert.match(broken({ gzip: most.gzip + 1 }, false), /7\.50 MB with gzip/);
  assert.match(broken({ brotli: most.brotli + 1 }, true), /5\.00 MB with Brotli/);
  assert.equal(broken({ brotli: most.brotli + 1 }, false), "");
});
