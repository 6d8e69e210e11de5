// Usage: node assemble.mjs BINDINGS SITE [--small]. Makes the site, and fails if it is too large.

import { brokenLimits, megabytes, precompress, totalOf } from "./compress.mjs";
import { assemble, firstScreenOf } from "./site.mjs";

const [bindings, site, flag] = process.argv.slice(2);
if (!bindings || !site) throw new Error("Usage: node assemble.mjs BINDINGS SITE [--small]");
const published = flag === "--small";

const assembled = assemble(bindings, site);
const { folder, release } = assembled;
const weights = await precompress(site, { best: published });

/**
 * A link may open on any board and in any language, so the heaviest count.
 * @param {string[]} languages
 */
const heaviestStart = (languages) =>
  Object.values(release.boards)
    .flatMap((board) => languages.map((tag) => firstScreenOf(assembled, board, tag)))
    .map((paths) => totalOf(weights, paths))
    .reduce((a, b) => (a.gzip > b.gzip ? a : b));
const firstScreen = heaviestStart(["en", ...Object.keys(release.languages)]);

/** @type {(label: string, ...cells: string[]) => void} */
const printRow = (label, ...cells) =>
  console.log(label.padEnd(26) + cells.map((cell) => cell.padStart(10)).join(""));
/** @param {string[]} paths */
const inRelease = (paths) =>
  totalOf(
    weights,
    paths.map((path) => `${folder}/${path}`),
  );

printRow("", "plain", "gzip", "Brotli");
for (const [label, { plain, gzip, brotli }] of Object.entries({
  "the game's code": inRelease([release.game]),
  "the computer player": inRelease(["wasm/halma_worker_bg.wasm"]),
  "before the first screen": firstScreen,
  "  the same in English": heaviestStart(["en"]),
  "the whole site": totalOf(weights, weights.keys()),
})) {
  printRow(label, ...[plain, gzip, brotli].map(megabytes));
}
for (const limit of brokenLimits(weights, firstScreen, { published })) {
  console.error(`error: ${limit}`);
  process.exitCode = 1;
}
