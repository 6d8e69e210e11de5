// Compiles the game's wasm while it downloads, and fetches the first screen's files beside it.

import { WASM_HEADERS, download } from "./download.js";
import { isKept } from "./offline.js";
import { release } from "./release.js";
import { firstScreenFiles } from "./sets.js";

/**
 * The scenes start when this much of the code has arrived, and finish while the engine starts.
 * Any sooner, they would share the line with the code and delay it.
 */
const SCENES_START_AT = 0.99;

/** @param {string[]} paths */
const sizeOf = (paths) => paths.reduce((sum, path) => sum + (release.sizes[path] ?? 0), 0);

/** Whether the browser takes a module that only declares a function of one vector. */
export function hasVectorInstructions() {
  const [magic, version, types] = [
    [0, 97, 115, 109],
    [1, 0, 0, 0],
    [1, 5, 1, 0x60, 1, 0x7b, 0],
  ];
  return globalThis.WebAssembly?.validate(new Uint8Array([...magic, ...version, ...types]));
}

/**
 * A browser keeps the machine code of a wasm file, but only if it compiles the very response that
 * it fetched. It refuses that if the host gave the wrong type.
 * @param {Response} response
 */
function compile(response) {
  const isWasm = response.headers.get("Content-Type") === WASM_HEADERS["Content-Type"];
  return WebAssembly.compileStreaming(
    isWasm ? response : new Response(response.body, { headers: WASM_HEADERS }),
  );
}

/**
 * Fails if the download does. `compiled` fails if the bytes are no good.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<{ compiled: Promise<WebAssembly.Module> }>}
 */
export async function fetchGameCode(onProgress) {
  const scenes = firstScreenFiles();
  const [codeBytes, sceneBytes] = [sizeOf([release.game]), sizeOf(scenes)];
  let received = 0;
  /** @param {number} bytes */
  function count(bytes) {
    onProgress((received += bytes) / (codeBytes + sceneBytes));
    if (received < SCENES_START_AT * codeBytes) return;
    for (const path of scenes.splice(0)) download(path, count);
  }

  // The download reads the response too, for the progress bar and for the offline copy.
  const isNew = !(await isKept(release.game));
  const compiled = window.gameRequest.response.then((whole) =>
    compile(isNew ? whole.clone() : whole),
  );
  // A failed download is reported first, since it names the cause.
  compiled.catch(() => {});
  if (isNew) await download(release.game, count);
  else count(codeBytes);
  return { compiled };
}
