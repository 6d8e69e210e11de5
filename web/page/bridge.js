// What the page does for the game, as `window.halma`. docs/web.md describes each function.

import { isAudible } from "./audio.js";
import { isLoading, showGame, showGameFailure } from "./curtain.js";
import { canvas, element } from "./elements.js";
import { chooseFile, saveFile, takeFile } from "./files.js";
import { hiddenMillis } from "./hidden-time.js";
import { traceLetters } from "./letters.js";
import { cancelThinking, takeThought, think } from "./thinking.js";

const ANNOUNCEMENTS_KEPT = 8;
const NEW_GAME_PARAMETERS = ["variant", "option", "seats", "turn-seconds", "seed"];

/**
 * Each text is a new line, so that a repeated one is read again and a quick one cuts none short.
 * @param {string} text
 */
function announce(text) {
  const announcer = element("announcer", HTMLElement);
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/** A reload should offer to continue the game that the address began, not begin another. */
function forgetNewGame() {
  const address = new URL(location.href);
  for (const name of NEW_GAME_PARAMETERS) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}

/**
 * What was asked for, until the browser has answered.
 * @type {boolean | undefined}
 */
let fullscreenAsked;

const isFullscreen = () => fullscreenAsked ?? Boolean(document.fullscreenElement);

function toggleFullscreen() {
  // An iPhone has no full screen for pages.
  if (!document.fullscreenEnabled) return;
  fullscreenAsked = !isFullscreen();
  const change = fullscreenAsked
    ? document.documentElement.requestFullscreen()
    : document.exitFullscreen();
  change
    .catch((error) => console.warn("Full screen was refused:", error))
    .finally(() => (fullscreenAsked = undefined));
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // There is no clipboard over plain HTTP, and a browser may refuse it anywhere.
    prompt("Copy this:", text);
    canvas.focus();
  }
}

/** @param {() => void} onReady Called when the game has drawn its first screen. */
export function createBridge(onReady) {
  return {
    ready() {
      if (!isLoading()) return;
      showGame();
      forgetNewGame();
      onReady();
    },
    fail: showGameFailure,
    announce,
    isAudible,
    toggleFullscreen,
    isFullscreen,
    think,
    cancelThinking,
    takeThought,
    hiddenMillis,
    download: saveFile,
    chooseFile,
    takeFile,
    copy,
    traceLetters,
  };
}
