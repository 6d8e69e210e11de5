// The plainest of static hosts, for trying the site and for testing it.

import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webp": "image/webp",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} site The folder to serve.
 * @param {string} base The path to serve it under, with a slash at each end.
 * @returns {import("node:http").RequestListener}
 */
export function staticFiles(site, base) {
  return async (request, response) => {
    try {
      // Parsing resolves every "..", and nothing is decoded afterwards: no path leaves the site.
      const { pathname } = new URL(request.url ?? "", "http://localhost");
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const path = pathname.slice(base.length) || "index.html";
      const contents = await readFile(join(site, path));
      response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
      response.end(contents);
    } catch {
      response.writeHead(404).end("Not found");
    }
  };
}
