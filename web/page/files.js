// Records and backups on their way in and out of the browser.

import { joinGesture } from "./gestures.js";
import { say } from "./words.js";

/** One byte more than the game accepts, so that it can tell that a file is too large. */
const MOST_BYTES = 32 * 1024 * 1024 + 1;

/** @type {Uint8Array | undefined} */
let received;
let receivedName = "";

/** @param {File | undefined} file */
async function receive(file) {
  if (!file) return;
  try {
    received = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    receivedName = file.name;
  } catch {
    alert(say("page-unreadable-file", { file: file.name }));
  }
}

const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.addEventListener("change", () => receive(picker.files?.[0]));

// Left alone, the browser would leave the game to show the dropped file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receive(event.dataTransfer?.files[0]);
});

export function openPicker() {
  // Otherwise choosing the same file again would not count as a change.
  picker.value = "";
  picker.click();
}

/** Returns whether the browser lets the picker open. A pad's press may not count as a gesture. */
export function chooseFile() {
  if (joinGesture("choose-file")) return true;
  const isAllowed = navigator.userActivation?.isActive ?? true;
  if (isAllowed) openPicker();
  return isAllowed;
}

export function takeFile() {
  const file = received;
  received = undefined;
  return file;
}

export const takenFileName = () => receivedName;

/**
 * @param {string} fileName
 * @param {string} text
 */
export function saveFile(fileName, text) {
  // Under a text type, some browsers add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
