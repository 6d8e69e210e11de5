// Starts Chromium, and keeps note of what a page must never do.

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export function launchChromium() {
  const executablePath = process.env.CHROMIUM;
  if (!executablePath) throw new Error("Set CHROMIUM to the browser's path, or run ./test web");
  // Drawing in software gives every machine the same WebGL2.
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  return chromium.launch({ executablePath, args });
}

/**
 * Opens a tab in a new profile, which lasts until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").Browser} browser
 * @param {string} siteUrl
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function openTab(t, browser, siteUrl, options) {
  const context = await browser.newContext({ viewport: { width: 800, height: 560 }, ...options });
  t.after(() => context.close());
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (failure) => faults.push(`uncaught: ${failure.error().message}`));
  context.on("console", (message) => {
    // Bevy sends even its errors to console.log.
    const text = message.text();
    if (message.type() === "error" || text.startsWith("%cERROR")) faults.push(`console: ${text}`);
  });
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(siteUrl) && !url.startsWith("blob:")) faults.push(`request: ${url}`);
  });
  return { page: await context.newPage(), faults };
}

/**
 * Waits until the page has stopped loading, and throws its message unless the game is running.
 * @param {Page} page
 */
export async function untilReady(page) {
  await page.waitForSelector("body:not([data-state=loading])", { state: "attached" });
  if ((await page.getAttribute("body", "data-state")) === "failed") {
    throw new Error(await page.innerText("#failure"));
  }
}

/** @param {Page} page */
export async function untilKeptOffline(page) {
  await page.waitForSelector("body[data-offline=ready]", { state: "attached" });
}
