// What the build wrote into the page about this release.

import { element } from "./elements.js";

/** @type {import("../release.d.ts").Release} */
export const release = JSON.parse(element("release", HTMLScriptElement).text);

export const SITE_URL = new URL("../../", import.meta.url).href;
export const RELEASE_URL = new URL("../", import.meta.url).href;
