// Usage: node assemble.mjs BINDINGS SITE. Makes the site, and fails if it has grown too large.

import { basename } from "node:path";
import { assemble, weigh } from "./site.mjs";

const MOST_GZIPPED_BYTES = 14e6;

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`.padStart(9);

/**
 * Prints a line of the table, and returns its gzipped size.
 * @param {string} label
 * @param {ReturnType<typeof weigh>} files
 */
function report(label, files) {
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  const gzipped = files.reduce((sum, file) => sum + file.gzipped, 0);
  console.log(`${label.padEnd(22)}${megabytes(bytes)} ${megabytes(gzipped)} gzipped`);
  return gzipped;
}

const [bindings, site] = process.argv.slice(2);
if (!bindings || !site) throw new Error("Usage: node assemble.mjs BINDINGS SITE");
assemble(bindings, site);

const files = weigh(site);
for (const file of files) if (file.path.endsWith(".wasm")) report(basename(file.path), [file]);
if (report("the whole site", files) > MOST_GZIPPED_BYTES) {
  console.error(`error: the site may be at most ${megabytes(MOST_GZIPPED_BYTES).trim()} gzipped`);
  process.exitCode = 1;
}
