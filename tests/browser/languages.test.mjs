// Which translations the page downloads, and keeps for offline play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { untilKeptOffline, untilReady } from "./support/browser.mjs";
import { runningStandIn, standIn } from "./support/stand-in.mjs";

/** @param {{ requestedPaths: string[] }} host */
const languagesAskedOf = ({ requestedPaths }) => [
  ...new Set(requestedPaths.flatMap((path) => /\/locales\/([^/]+)\//.exec(path)?.[1] ?? [])),
];

/**
 * Polls for a language as the game does.
 * @param {import("playwright-core").Page} page
 * @param {string} language
 */
async function take(page, language, font = "body.ttf") {
  const taken = await page.waitForFunction(
    ({ tag, name }) => {
      const files = window.halma.takeLanguage(tag);
      if (!files || "failure" in files) return files && "failed";
      return `${files.messages}|${new TextDecoder().decode(files.font(name))}`;
    },
    { tag: language, name: font },
  );
  return taken.jsonValue();
}

for (const [locale, query, fetched] of /** @type {const} */ ([
  ["en-GB", "", []],
  ["de-AT", "", ["de"]],
  ["pt-PT", "", ["pt-BR"]],
  ["de-DE", "?language=ja", ["ja"]],
  ["de-DE", "?language=tlh", []],
])) {
  test(`a browser in ${locale} at "${query}" has [${fetched}] at the start`, async (t) => {
    const { page, host, faults } = await standIn(t, { locale });
    host.overrides.set("service-worker.js", () => {});
    await page.goto(host.url + query);
    await untilReady(page);
    assert.deepEqual(languagesAskedOf(host), fetched);
    const offersEnglish = await page.evaluate(() => window.halma.hasLanguage("en"));
    assert.equal(offersEnglish, false, "the game would load it again in every frame");
    for (const tag of fetched) {
      assert.match(String(await take(page, tag)), /^language-name/);
    }
    assert.deepEqual(faults, []);
  });
}

test("a language's display font comes after the first screen", async (t) => {
  const { page, host } = await standIn(t);
  const held = new Promise((resolve) => page.route(/ja\/display\.ttf$/, resolve));
  await page.goto(`${host.url}?language=ja`, { waitUntil: "commit" });
  await untilReady(page);
  const route = await held;
  assert.equal(await page.evaluate(() => window.halma.hasLanguage("ja")), false);
  await route.continue();
  await page.waitForFunction(() => window.halma.hasLanguage("ja"));
  assert.equal(await take(page, "ja", "display.ttf"), "language-name = 日本語|a grand font");
});

test("a chosen language is kept offline with its font, and no other is", async (t) => {
  const { page, host } = await runningStandIn(t);
  await untilKeptOffline(page);
  const names = await page.evaluate(() =>
    window.halma.languageTags().map(window.halma.languageName),
  );
  assert.deepEqual(names, ["Deutsch", "Suomi", "日本語", "Português"]);
  assert.equal(await take(page, "ja"), "language-name = 日本語|a font");
  await page.evaluate(async () => window.halma.keepLanguage("ja", "ja"));
  assert.equal(await page.getAttribute("html", "lang"), "ja");
  await untilKeptOffline(page);

  host.stop();
  await page.reload();
  await untilReady(page);
  assert.equal(await take(page, "ja"), "language-name = 日本語|a font");
  assert.equal(await take(page, "de"), "failed");
});

test("a language that fails to download stops nothing, and can be tried again", async (t) => {
  const { page, host } = await standIn(t);
  host.overrides.set("messages.ftl", (response) => response.writeHead(503).end());
  await page.goto(`${host.url}?language=de`);
  await untilReady(page);
  assert.equal(await take(page, "de"), "failed");
  host.overrides.clear();
  assert.equal(await take(page, "de"), "language-name = Deutsch\nnew-game = Neues Spiel|");
});
