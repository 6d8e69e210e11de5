// Stops the browser from acting on input that is meant for the game. Reload, full screen, the
// developer tools and the browser's other shortcuts keep working. style.css does this for touch.

import { canvas } from "./elements.js";

/** These would move the focus, scroll, go back, or open Firefox's quick find. */
const GAME_KEYS = /^(Tab|Arrow\w+|Page\w+|Home|End|Backspace|[ /'])$/;
const MIDDLE_BUTTON = 1;

/** @param {KeyboardEvent} event */
function isForGame({ key, ctrlKey, metaKey, altKey }) {
  if (altKey) return false;
  return ctrlKey || metaKey ? /^[zy]$/i.test(key) : GAME_KEYS.test(key);
}

export function suppressBrowserActions() {
  // "gesturestart" is Safari's pinch.
  for (const type of ["contextmenu", "wheel", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("mousedown", (event) => {
    if (event.button === MIDDLE_BUTTON) event.preventDefault();
  });
  canvas.addEventListener("keydown", (event) => {
    if (isForGame(event)) event.preventDefault();
  });
}
