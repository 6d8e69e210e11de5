// Downloads the release's files, and holds them until they are stored for offline play.

import { RELEASE_URL, release } from "./release.js";
import { say } from "./words.js";

const STALL_MILLIS = 45_000;

export const WASM_HEADERS = { "Content-Type": "application/wasm" };

const fetchFromHost = fetch;

/**
 * Downloads that have begun, by path. They are plain bytes, since a Blob is copied to another
 * process and back, which delays the start.
 * @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>}
 */
export const downloads = new Map();

/** @typedef {(bytes: number) => void} ChunkListener */

/** @param {string} path */
function request(path) {
  if (path === release.game) return window.gameRequest;
  const control = new AbortController();
  return { control, response: fetchFromHost(RELEASE_URL + path, { signal: control.signal }) };
}

/**
 * The size comes from the build. Content-Length will not do: a host that compresses leaves it
 * out, or gives the compressed size while the stream is already unpacked.
 * @param {string} path
 * @param {ChunkListener} onChunk
 */
async function receive(path, onChunk) {
  const { control, response: answer } = request(path);
  const giveUpLater = () =>
    setTimeout(() => control.abort(new Error(say("page-server-stalled"))), STALL_MILLIS);
  let stallTimer = giveUpLater();
  try {
    const response = await answer;
    if (!response.ok || !response.body) {
      throw new Error(say("page-server-answered", { status: response.status }));
    }
    const reader = response.body.getReader();
    const file = new Uint8Array(release.sizes[path] ?? 0);
    let arrived = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(stallTimer);
      stallTimer = giveUpLater();
      if (arrived + read.value.length <= file.length) file.set(read.value, arrived);
      arrived += read.value.length;
      onChunk(read.value.length);
    }
    if (arrived !== file.length) {
      throw new Error(say("page-wrong-size", { arrived, expected: file.length }));
    }
    return file;
  } finally {
    clearTimeout(stallTimer);
  }
}

/**
 * Begins a download, or joins the one that has begun. One that fails can be tried again.
 * @param {string} path
 * @param {ChunkListener} [onChunk] Hears only of a download that this call begins.
 */
export function download(path, onChunk = () => {}) {
  let file = downloads.get(path);
  if (!file) {
    file = receive(path, onChunk);
    downloads.set(path, file);
    file.catch(() => downloads.delete(path));
  }
  return file;
}

/** Bevy's asset reader calls `fetch`. This gives it what the page has downloaded ahead of it. */
export function shareDownloads() {
  window.fetch = async (resource, options) => {
    const url = typeof resource === "string" ? new URL(resource, document.baseURI).href : "";
    const path = url.startsWith(RELEASE_URL) ? url.slice(RELEASE_URL.length) : "";
    if (!Object.hasOwn(release.sizes, path)) return fetchFromHost(resource, options);
    return new Response(await download(path));
  };
}
