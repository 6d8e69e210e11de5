// The real page around a tiny stand-in for the game, for tests that need no Rust build.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { assemble } from "../../../web/tools/site.mjs";
import { launchChromium, openTab, untilReady } from "./browser.mjs";
import { startHost } from "./host.mjs";

export const GAME_BYTES = 400_000;

const browser = await launchChromium();
after(() => browser.close());

/**
 * The stand-in's "wasm" is its edition's name, which it shows as the page's title.
 * @param {string} edition
 */
export const gameFile = (edition) => Buffer.from(edition.padEnd(GAME_BYTES));

/**
 * Publishes the edition "first", and opens an empty tab.
 * @param {import("node:test").TestContext} t
 */
export async function standIn(t) {
  const folder = mkdtempSync(join(tmpdir(), "halma-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [bindings, site] = [join(folder, "bindings"), join(folder, "site")];
  cpSync(new URL("../stand-in", import.meta.url), bindings, { recursive: true });

  /** @param {string} edition */
  function publish(edition) {
    writeFileSync(join(bindings, "halma_bg.wasm"), gameFile(edition));
    assemble(bindings, site);
  }
  publish("first");
  const host = await startHost(t, site);
  return { host, publish, ...(await openTab(t, browser, host.url)) };
}

/**
 * The same, with the stand-in loaded and running.
 * @param {import("node:test").TestContext} t
 */
export async function runningStandIn(t) {
  const started = await standIn(t);
  await started.page.goto(started.host.url);
  await untilReady(started.page);
  return started;
}

/**
 * Asks the computer player, and polls for the answer as the game does.
 * @param {import("playwright-core").Page} page
 * @param {number} id
 * @param {string} question
 */
export async function ask(page, id, question) {
  await page.evaluate((asked) => window.halma.think(asked.id, asked.question), { id, question });
  return nextThought(page);
}

/** @param {import("playwright-core").Page} page */
export async function nextThought(page) {
  const thought = await page.waitForFunction(() => window.halma.takeThought(), undefined, {
    polling: 20,
  });
  return thought.jsonValue();
}
