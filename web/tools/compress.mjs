// Writes a gzip and a Brotli copy beside each file of a site, and holds the site to its limits.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";
import { filesIn } from "./site.mjs";

/** @typedef {{ plain: number, gzip: number, brotli: number }} Weight */

const MOST_FILE_BYTES = 25 * 2 ** 20;
const MOST_GZIP_BYTES = 7.5e6;
/** For the published site only. */
const MOST_BROTLI_BYTES = 5e6;

const ALREADY_COMPRESSED = /\.(jpg|ogg|png|webp)$/;

/**
 * Returns the weight of each file. The best Brotli takes minutes.
 * @param {string} site
 * @param {{ best: boolean }} options
 */
export async function precompress(site, { best }) {
  const { BROTLI_PARAM_QUALITY, BROTLI_PARAM_LGWIN } = zlib.constants;
  const params = { [BROTLI_PARAM_QUALITY]: best ? 11 : 9, [BROTLI_PARAM_LGWIN]: 24 };

  /** @type {(path: string) => Promise<[string, Weight]>} */
  const compress = async (path) => {
    const plain = await readFile(join(site, path));
    if (ALREADY_COMPRESSED.test(path)) {
      return [path, { plain: plain.length, gzip: plain.length, brotli: plain.length }];
    }
    const [gzip, brotli] = await Promise.all([
      promisify(zlib.gzip)(plain),
      promisify(zlib.brotliCompress)(plain, { params }),
    ]);
    await writeFile(join(site, `${path}.gz`), gzip);
    await writeFile(join(site, `${path}.br`), brotli);
    return [path, { plain: plain.length, gzip: gzip.length, brotli: brotli.length }];
  };
  return new Map(await Promise.all(filesIn(site).map(compress)));
}

/**
 * @param {Map<string, Weight>} weights
 * @param {Iterable<string>} paths
 */
export function totalOf(weights, paths) {
  const total = { plain: 0, gzip: 0, brotli: 0 };
  for (const path of paths) {
    const weight = weights.get(path);
    if (!weight) throw new Error(`The site lacks ${path}`);
    total.plain += weight.plain;
    total.gzip += weight.gzip;
    total.brotli += weight.brotli;
  }
  return total;
}

/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/**
 * A sentence for each limit that the site breaks.
 * @param {Map<string, Weight>} weights
 * @param {Weight} firstScreen
 * @param {{ published: boolean }} options
 */
export function brokenLimits(weights, firstScreen, { published }) {
  const broken = [...weights]
    .filter(([, { plain }]) => plain > MOST_FILE_BYTES)
    .map(([path]) => `${path} is over 25 MiB, which some hosts refuse`);
  if (firstScreen.gzip > MOST_GZIP_BYTES) {
    broken.push(`the first screen may take at most ${megabytes(MOST_GZIP_BYTES)} with gzip`);
  }
  if (published && firstScreen.brotli > MOST_BROTLI_BYTES) {
    broken.push(`the first screen may take at most ${megabytes(MOST_BROTLI_BYTES)} with Brotli`);
  }
  return broken;
}
