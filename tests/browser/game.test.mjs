// The real game, from web/dist. long-games.mjs plays it further.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchBrowser, limitTextures, openTab } from "./support/browser.mjs";
import { startHost } from "./support/host.mjs";
import { Player } from "./support/player.mjs";

const SITE = fileURLToPath(new URL("../../web/dist", import.meta.url));
assert.ok(existsSync(SITE), "Run web/build first");

const browser = await launchBrowser();
after(() => browser.close());

test("a link opens a game on a dense screen, within the texture limit", async (t) => {
  const host = await startHost(t, SITE);
  const dense = { viewport: { width: 200, height: 160 }, deviceScaleFactor: 3.5 };
  const { page, faults } = await openTab(t, browser, host.url, dense);
  await limitTextures(page, 4096);
  const player = new Player(page, "mouse");
  await player.open(host.url, { variant: "star-2" });
  await player.sees(/^ready for seat 1$/);
  assert.equal(await page.getAttribute("#game", "width"), "400");
  assert.doesNotMatch(page.url(), /variant/, "a reload would begin another game");
  assert.deepEqual(faults, []);
});
