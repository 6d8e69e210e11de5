// A plain static host, for trying the site and for testing it.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webp": "image/webp",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The precompressed copies, best first: each one's encoding and extension. */
const ENCODINGS = Object.entries({ br: ".br", gzip: ".gz" });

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
      const accepted = String(request.headers["accept-encoding"]).split(/,\s*/);
      const [encoding, extension = ""] =
        ENCODINGS.find(
          ([name, suffix]) => accepted.includes(name) && existsSync(join(site, path + suffix)),
        ) ?? [];
      const contents = await readFile(join(site, path + extension));
      if (encoding) response.setHeader("Content-Encoding", encoding);
      response.setHeader("Vary", "Accept-Encoding");
      response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
      response.end(contents);
    } catch {
      response.writeHead(404).end("Not found");
    }
  };
}
