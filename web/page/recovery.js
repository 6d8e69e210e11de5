// A phone takes the graphics context away when its owner switches apps. Every texture and shader
// goes with it, so the page reloads, and carries the game across in its history entry. That works
// with storage blocked too.

import { showFailure, showRestart } from "./curtain.js";
import { canvas } from "./elements.js";
import { warnBeforeLeaving } from "./persistence.js";
import { say } from "./words.js";

/** A graphics card that keeps failing would otherwise reload the page for ever. */
const MOST_LOSSES = 3;
const LOSSES_COUNT_MILLIS = 120_000;

/** @type {{ game?: string, losses?: number[] }} */
const carried = history.state ?? {};
let gameInPlay = carried.game;

/** The game that was being played when the picture was lost, as a record. */
export const restoredGame = () => carried.game;

/** @param {string | undefined} record The game being played, or nothing outside a game. */
export function noteGame(record) {
  gameInPlay = record;
}

/** Once the game is back, a reload by hand goes to the title screen as usual. */
export function finishRecovery() {
  history.replaceState({ losses: carried.losses }, "");
}

function recover() {
  const recent = (carried.losses ?? []).filter((time) => Date.now() - time < LOSSES_COUNT_MILLIS);
  // A loss in the background is the phone's doing, however often it comes.
  const losses = document.hidden ? recent : [...recent, Date.now()];
  history.replaceState({ game: gameInPlay, losses }, "");
  showRestart();
  warnBeforeLeaving(false);
  if (losses.length >= MOST_LOSSES) {
    showFailure(say("page-picture-lost"), say("page-picture-lost-advice"));
  } else if (document.hidden) {
    document.addEventListener("visibilitychange", () => location.reload(), { once: true });
  } else {
    location.reload();
  }
}

export function recoverFromLostPicture() {
  canvas.addEventListener("webglcontextlost", recover, { once: true });
}
