// The loading page's language.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { readPageWords } from "../../web/tools/page-words.mjs";
import { standIn } from "./support/stand-in.mjs";

const FINNISH = `
-host = palvelin
page-download-failed = Lataus epäonnistui
page-server-answered = { -host } vastasi { $status }
`;

test("the address, the stored choice or the browser picks the language, over English", async (t) => {
  const locales = mkdtempSync(join(tmpdir(), "halma-"));
  t.after(() => rmSync(locales, { recursive: true }));
  mkdirSync(join(locales, "fi"));
  writeFileSync(join(locales, "fi", "page.ftl"), FINNISH);

  const { page, host } = await standIn(t, { locale: "fi-FI" });
  const html = await (await fetch(host.url)).text();
  const { fi } = readPageWords(locales);
  const withFinnish = html.replace('"en":{', () => `"fi":${JSON.stringify(fi)},"en":{`);
  for (const query of ["", "?language=xx", "?language=FI"]) {
    host.overrides.set(query, (response) => {
      response.writeHead(200, { "Content-Type": "text/html" }).end(withFinnish);
    });
  }
  host.overrides.set("game-1.wasm", (response) => response.writeHead(404).end());

  /** @param {string} query */
  async function failureAt(query) {
    await page.goto(host.url + query);
    await page.getByRole("button", { name: "Reload" }).waitFor();
    return `${await page.getAttribute("html", "lang")} ${await page.innerText("#failure")}`;
  }
  const finnish = /^fi Lataus epäonnistui\s+Check your connection.*\s\(palvelin vastasi 404\)/;
  const english = /^en The download failed\s+Check your connection.*\s\(the server answered 404\)/;
  assert.match(await failureAt(""), finnish);
  assert.match(await failureAt("?language=xx"), english);
  await page.evaluate(() => localStorage.setItem("halma-page/language", "en"));
  assert.match(await failureAt(""), english);
  assert.match(await failureAt("?language=FI"), finnish);
});
