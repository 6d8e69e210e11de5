// Links on their way in and out. There is no clipboard over plain HTTP, and a browser may refuse
// it anywhere, so the browser's own prompt stands in.

import { canvas } from "./elements.js";
import { JOIN_MILLIS, joinGesture } from "./gestures.js";
import { say } from "./words.js";

/**
 * A write that has begun, and lacks only its text.
 * @type {{ supply: (text: string) => void, written: Promise<void> } | undefined}
 */
let begun;
/** @type {string | undefined} */
let pasted;
let hasCopied = false;

/** @type {(label: string, text?: string) => string | undefined} */
const askByHand = (label, text) => {
  const answer = prompt(label, text);
  canvas.focus();
  return answer ?? undefined;
};

export function beginCopy() {
  /** @type {(text: string) => void} */
  let supply = () => {};
  /** @type {Promise<Blob>} */
  const contents = new Promise((resolve, reject) => {
    supply = (text) => resolve(new Blob([text], { type: "text/plain" }));
    setTimeout(reject, JOIN_MILLIS, new Error("the game gave no text"));
  });
  const write = async () =>
    navigator.clipboard.write([new ClipboardItem({ "text/plain": contents })]);
  begun = { supply, written: write() };
  // If the game never asks, nobody needs to hear of a failure.
  for (const promise of [contents, begun.written]) promise.catch(() => {});
}

/** @param {string} text */
export async function copy(text) {
  const joined = joinGesture("copy") ? begun : undefined;
  joined?.supply(text);
  const write = async () => navigator.clipboard.writeText(text);
  try {
    await (joined?.written.catch(write) ?? write());
    hasCopied = true;
  } catch {
    askByHand(say("page-copy"), text);
  }
}

/** Whether a copy has reached the clipboard since the last call. */
export function takeCopied() {
  const answer = hasCopied;
  hasCopied = false;
  return answer;
}

export async function beginPaste() {
  try {
    pasted = await navigator.clipboard.readText();
  } catch {
    pasted = askByHand(say("page-paste"));
  }
}

export function paste() {
  if (!joinGesture("paste")) beginPaste();
}

export function takePasted() {
  const text = pasted;
  pasted = undefined;
  return text;
}
