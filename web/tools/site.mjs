// Lays out the static site.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { packLanguages } from "./languages.mjs";
import { readPageWords, withWords } from "./page-words.mjs";

/** @typedef {import("../release.d.ts").Release} Release */
/** @typedef {Map<string, Buffer>} Files */

const WEB = fileURLToPath(new URL("..", import.meta.url));
const ROOT = join(WEB, "..");
const ASSETS = join(ROOT, "assets");
const NETWORKS = join(ROOT, "crates/ai/networks");

const DEFAULT_SET = "study";
const TITLE_BOARD = "scenes/star.glb";
const FIRST_SCREEN_FILE =
  /^(set\.ron|lighting\/.*|scenes\/(?!(small-)?star\.glb|halma-\d+\.glb).*)$/;

const GAME = "wasm/halma_bg.wasm";
/** The game writes in a language's body font while it lacks these. */
const LATER_FONT = /^assets\/locales\/.*\/(body-bold|display)\.ttf$/;

/** The page's scripts import these files of the phone page as if they were their own. */
const SHARED_SCRIPTS = ["memory.js", "subscription.js", "turn-marks.js"];

/** The page fetches these only when it needs them. */
const LIBRARIES = {
  "opentype.js": "opentype.js/dist/opentype.min.mjs",
  "ogg-vorbis.js": "@wasm-audio-decoders/ogg-vorbis/dist/ogg-vorbis-decoder.min.js",
};

/**
 * The files in and below a folder, as paths inside it.
 * @param {string} folder
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/**
 * Each file of a release by its path inside the release's folder.
 * @param {string} bindings
 * @param {string} sets
 */
function releaseFiles(bindings, sets) {
  /** @type {Files} */
  const files = new Map();
  /** @type {(path: string, ...source: string[]) => void} */
  const add = (path, ...source) => files.set(path, readFileSync(join(...source)));

  const own = [
    "style.css",
    "title.ttf",
    "manifest.webmanifest",
    "workers/think.js",
    "workers/networks.js",
    ...filesIn(join(WEB, "icons")).map((name) => `icons/${name}`),
    ...filesIn(join(WEB, "page"))
      .filter((name) => name.endsWith(".js"))
      .map((name) => `page/${name}`),
  ];
  for (const path of own) add(path, WEB, path);
  for (const name of SHARED_SCRIPTS) add(`page/${name}`, ROOT, "crates/server/phone", name);
  for (const path of filesIn(sets)) add(`assets/sets/${path}`, sets, path);
  for (const name of filesIn(NETWORKS)) add(`networks/${name}`, NETWORKS, name);
  for (const [name, path] of Object.entries(LIBRARIES)) {
    add(`libraries/${name}`, ROOT, "node_modules", path);
  }
  for (const path of filesIn(bindings)) add(`wasm/${path}`, bindings, path);
  return files;
}

/** The scene of each variant's board, by the variant's name. */
function boardsOfVariants() {
  const entries = filesIn(join(ASSETS, "variants")).map((name) => {
    const variant = readFileSync(join(ASSETS, "variants", name), "utf8");
    const side = /board: \w+\((\d+)\)/.exec(variant)?.[1];
    const star = variant.includes("board: SmallStar") ? "small-star" : "star";
    return [name.replace(".ron", ""), `scenes/${side ? `halma-${side}` : star}.glb`];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Files} files
 * @param {Record<string, string>} languages
 * @returns {Release}
 */
function describe(files, languages) {
  const paths = [...files.keys()];
  const folder = `assets/sets/${DEFAULT_SET}/`;
  return {
    sizes: Object.fromEntries([...files].map(([path, contents]) => [path, contents.length])),
    game: GAME,
    languages,
    laterFonts: paths.filter((path) => LATER_FONT.test(path)),
    defaultSet: DEFAULT_SET,
    firstScreen: paths
      .filter((path) => path.startsWith(folder))
      .map((path) => path.slice(folder.length))
      .filter((path) => FIRST_SCREEN_FILE.test(path)),
    boards: boardsOfVariants(),
    titleBoard: TITLE_BOARD,
  };
}

/** @param {Release} release */
const scriptsOf = (release) =>
  Object.keys(release.sizes).filter((path) => /^(page\/|wasm\/halma\.js)/.test(path));

/** @param {Release} release */
const pictureOf = (release) => `assets/sets/${release.defaultSet}/picture.jpg`;

/**
 * All that a first visit fetches before the first screen, as paths inside the site.
 * @param {{ folder: string, release: Release }} site
 * @param {string} board
 * @param {string} [language]
 */
export function firstScreenOf({ folder, release }, board, language = "en") {
  const icons = ["icons/icon-192.webp", "icons/touch-180.png"];
  const ofPage = ["style.css", "title.ttf", "manifest.webmanifest", ...icons];
  const ofSet = [...release.firstScreen, board].map(
    (path) => `assets/sets/${release.defaultSet}/${path}`,
  );
  const ofLanguage = Object.keys(release.sizes).filter(
    (path) => path.startsWith(`assets/locales/${language}/`) && !release.laterFonts.includes(path),
  );
  const code = [...scriptsOf(release), release.game];
  const paths = [...ofPage, pictureOf(release), ...code, ...ofSet, ...ofLanguage];
  return ["index.html", ...paths.map((path) => `${folder}/${path}`)];
}

/** The fonts and the page's libraries must travel with their licences. */
function licences() {
  const fonts = filesIn(join(ASSETS, "fonts")).filter((name) => name.startsWith("LICENSE"));
  return [
    ...["LICENSE-MIT", "assets/CREDITS.md", ...fonts.map((name) => `assets/fonts/${name}`)],
    "web/libraries/CREDITS.md",
    ...["opentype.js", "codec-parser"].map((name) => `node_modules/${name}/LICENSE`),
  ]
    .map((path) => readFileSync(join(ROOT, path), "utf8"))
    .join("\n\n");
}

/**
 * Replaces `site` with a new one. All but the page goes into a folder named for its contents, so
 * that no cache anywhere can mix the files of two releases.
 * @param {string} bindings The folder that wasm-bindgen wrote.
 * @param {string} site
 * @param {{ sets?: string, locales?: string }} [options]
 */
export function assemble(bindings, site, options = {}) {
  const { sets = join(ASSETS, "sets"), locales = join(ASSETS, "locales") } = options;
  const languages = packLanguages(locales);
  const files = new Map([...releaseFiles(bindings, sets), ...languages.files]);
  const release = describe(files, languages.names);
  const words = readPageWords(locales);
  const template = withWords(readFileSync(join(WEB, "index.html"), "utf8"), words);
  const hash = createHash("sha256").update(template).update(JSON.stringify(release));
  for (const contents of files.values()) hash.update(contents);
  const folder = `release-${hash.digest("hex").slice(0, 12)}`;

  // Without these, each level of imports would cost a round trip.
  const preloads = scriptsOf(release).map(
    (path) => `<link rel="modulepreload" href="${folder}/${path}" />`,
  );
  const page = template
    .replaceAll("{{folder}}", folder)
    .replace("{{preloads}}", preloads.join("\n    "))
    .replace("{{game}}", GAME)
    .replace("{{picture}}", pictureOf(release))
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
  for (const name of ["service-worker.js", "notice-worker.js"]) {
    write(name, readFileSync(join(WEB, "workers", name)));
  }
  write("server.txt", "none\n");
  write("licences.txt", licences());
  return { folder, release };
}
