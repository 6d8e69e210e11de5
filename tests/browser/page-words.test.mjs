// The loading page's language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { standIn } from "./support/stand-in.mjs";

test("the address, the stored choice or the browser picks the language, over English", async (t) => {
  const { page, host } = await standIn(t, { locale: "fi-FI" });
  host.overrides.set("halma_bg.wasm", (response) => response.writeHead(404).end());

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
