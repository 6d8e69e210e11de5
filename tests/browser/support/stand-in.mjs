// The real page around a tiny stand-in for the game, for tests that need no Rust build.

import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { assemble } from "../../../web/tools/site.mjs";
import { launchBrowser, openTab, untilReady } from "./browser.mjs";
import { startHost } from "./host.mjs";

const SMALL_VIEW = { width: 320, height: 320 };
export const GAME_BYTES = 400_000;

const browser = await launchBrowser();
after(() => browser.close());

/**
 * A wasm module that holds only its edition's name, which the stand-in shows as the page's title.
 * The edition "broken" is no module.
 * @param {string} edition
 */
export function gameFile(edition) {
  const header = Buffer.from(edition === "broken" ? "\0bad\x01\0\0\0" : "\0asm\x01\0\0\0");
  const size = GAME_BYTES - header.length - 4;
  const customSection = [0, (size & 127) | 128, ((size >> 7) & 127) | 128, size >> 14];
  const contents = Buffer.from(`\x07edition${edition}`.padEnd(size));
  return Buffer.concat([header, Buffer.from(customSection), contents]);
}

/** A second of one steady level, as a WAV file. Any gap in it is a crackle. */
function steadySound() {
  const [rate, level] = [48_000, 0x4000];
  const samples = Buffer.from(new Int16Array(rate).fill(level).buffer);
  /** @param {number[]} numbers */
  const words = (numbers) => Buffer.from(new Uint32Array(numbers).buffer);
  return Buffer.concat([
    ...[Buffer.from("RIFF"), words([36 + samples.length]), Buffer.from("WAVEfmt ")],
    words([16, 0x1_0001, rate, 2 * rate, 0x10_0002]),
    ...[Buffer.from("data"), words([samples.length]), samples],
  ]);
}

/** @param {string} sets */
function writeSets(sets) {
  /** @param {string} path */
  const real = (path) =>
    readFileSync(new URL(`../../../assets/sets/study/${path}`, import.meta.url));
  const scenes = ["room", "star", "halma-8"].map((name) => [`scenes/${name}.glb`, name]);
  const files = {
    ...Object.fromEntries(scenes),
    "set.ron": "()",
    "picture.jpg": real("picture.jpg"),
    "sounds/click.ogg": real("sounds/click.ogg"),
    "sounds/steady.wav": steadySound(),
  };
  for (const set of ["study", "daylight", "playroom"]) {
    for (const [path, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(sets, set, path)), { recursive: true });
      writeFileSync(join(sets, set, path), contents);
    }
  }
}

/** @param {string} locales */
function writeLocales(locales) {
  const english = new URL("../../../assets/locales/en", import.meta.url);
  cpSync(english, join(locales, "en"), { recursive: true });
  const files = {
    "de/language.ftl": "language-name = Deutsch",
    "de/menus.ftl": "new-game = Neues Spiel",
    "fi/language.ftl": "language-name = Suomi",
    "fi/page.ftl": [
      "-host = palvelin",
      "page-download-failed = Lataus epäonnistui",
      "page-server-answered = { -host } vastasi { $status }",
    ].join("\n"),
    "ja/language.ftl": "language-name = 日本語",
    "ja/body.ttf": "a font",
    "ja/display.ttf": "a grand font",
    "pt-BR/language.ftl": "language-name = Português",
  };
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(locales, path)), { recursive: true });
    writeFileSync(join(locales, path), contents);
  }
}

/**
 * Publishes the edition "first", and opens an empty tab.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function standIn(t, options) {
  const folder = mkdtempSync(join(tmpdir(), "halma-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [bindings, sets, site] = [join(folder, "wasm"), join(folder, "sets"), join(folder, "site")];
  cpSync(new URL("../stand-in", import.meta.url), bindings, { recursive: true });
  writeSets(sets);
  const locales = join(folder, "locales");
  writeLocales(locales);

  /** @param {string} edition */
  function publish(edition) {
    writeFileSync(join(bindings, "halma_bg.wasm"), gameFile(edition));
    return assemble(bindings, site, { sets, locales });
  }
  const assembled = publish("first");
  const host = await startHost(t, site);
  return {
    host,
    site,
    publish,
    assembled,
    ...(await openTab(t, browser, host.url, { viewport: SMALL_VIEW, ...options })),
  };
}

/**
 * The same, with the stand-in loaded and running.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function runningStandIn(t, options) {
  const started = await standIn(t, options);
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
