// Usage: node number-symbols.mjs MODULE. Replaces the hash in each function's name with a count.
//
// wasm-bindgen lists functions by size. When they are then sorted by name, the copies of a generic
// function stay in that order, so the most alike lie side by side and compress best.

import { readFileSync, writeFileSync } from "node:fs";

const [path] = process.argv.slice(2);
if (!path) throw new Error("Usage: node number-symbols.mjs MODULE");

const module = readFileSync(path, "latin1");
// The section of names follows all that the module runs on.
const names = module.lastIndexOf("\x04name");
if (names < 0) throw new Error(`${path} has no names`);

let count = 0;
const numbered = module
  .slice(names)
  .replace(/17h[0-9a-f]{16}E/g, () => `17h${String(count++).padStart(16, "0")}E`);
writeFileSync(path, module.slice(0, names) + numbered, "latin1");
