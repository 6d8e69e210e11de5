// The computer player's thread: one answer to each question.

import start, { think } from "../wasm/halma_worker.js";

const started = start();

self.onmessage = async (/** @type {MessageEvent<string>} */ { data: question }) => {
  try {
    await started;
    self.postMessage({ outcome: "ok", text: think(question) });
  } catch (error) {
    const text = error instanceof Error ? error.message : String(error);
    self.postMessage({ outcome: "error", text });
  }
};
