// Lays out the static site and weighs it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const ASSETS = join(WEB, "..", "assets");

/**
 * The files in and below a folder, as paths inside it.
 * @param {string} folder
 */
function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/**
 * Each file of a release by its path inside the release's folder.
 * @param {string} bindings
 */
function releaseFiles(bindings) {
  const own = [
    "style.css",
    "manifest.webmanifest",
    "workers/think.js",
    ...filesIn(join(WEB, "icons")).map((name) => `icons/${name}`),
    ...filesIn(join(WEB, "page"))
      .filter((name) => name.endsWith(".js"))
      .map((name) => `page/${name}`),
  ];
  /** @type {Map<string, Buffer>} */
  const files = new Map();
  for (const path of own) files.set(path, readFileSync(join(WEB, path)));
  for (const path of filesIn(bindings))
    files.set(`wasm/${path}`, readFileSync(join(bindings, path)));
  return files.set("display.ttf", readFileSync(join(ASSETS, "fonts/display.ttf")));
}

/** The embedded fonts must travel with their licences. */
function licences() {
  const fonts = filesIn(join(ASSETS, "fonts")).filter((name) => name.startsWith("LICENSE"));
  return ["../LICENSE-MIT", "CREDITS.md", ...fonts.map((name) => `fonts/${name}`)]
    .map((path) => readFileSync(join(ASSETS, path), "utf8"))
    .join("\n\n");
}

/**
 * Replaces `site` with a new one. All but the page goes into a folder named for its contents, so
 * that no cache anywhere can mix the files of two releases.
 * @param {string} bindings The folder that wasm-bindgen wrote.
 * @param {string} site
 */
export function assemble(bindings, site) {
  const files = releaseFiles(bindings);
  const template = readFileSync(join(WEB, "index.html"), "utf8");
  const hash = createHash("sha256").update(template);
  for (const [path, contents] of files) hash.update(path).update(contents);
  const folder = `release-${hash.digest("hex").slice(0, 12)}`;

  const release = {
    files: [...files.keys(), "page.txt"],
    gameBytes: statSync(join(bindings, "halma_bg.wasm")).size,
  };
  const page = template
    .replaceAll("{{folder}}", folder)
    .replace("{{release}}", JSON.stringify(release));

  /** @type {(path: string, contents: string | Buffer) => void} */
  const write = (path, contents) => {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), contents);
  };
  rmSync(site, { recursive: true, force: true });
  for (const [path, contents] of files) write(`${folder}/${path}`, contents);
  // The copy for offline play. Some hosts would redirect or rewrite it if it were named .html.
  write(`${folder}/page.txt`, page);
  write("index.html", page);
  write("service-worker.js", readFileSync(join(WEB, "workers/service-worker.js")));
  write("licences.txt", licences());
}

/**
 * Each file's size, as it is and as a host would send it at gzip's default level.
 * @param {string} site
 */
export function weigh(site) {
  return filesIn(site).map((path) => {
    const contents = readFileSync(join(site, path));
    return { path, bytes: contents.length, gzipped: gzipSync(contents).length };
  });
}
