// What the build wrote into the page about this release.

import { element } from "./elements.js";

/**
 * @typedef {object} Release
 * @property {string[]} files Paths inside the release's folder.
 * @property {number} gameBytes The size of the game's wasm before any compression.
 */

/** @type {Release} */
export const release = JSON.parse(element("release", HTMLScriptElement).text);

export const SITE_URL = new URL("../../", import.meta.url).href;
export const RELEASE_URL = new URL("../", import.meta.url).href;
export const GAME_URL = `${RELEASE_URL}wasm/halma_bg.wasm`;
