// The screen in front of the canvas: progress while the game loads, a message when it fails.

import { canvas, element } from "./elements.js";
import { say } from "./words.js";

const page = document.body.dataset;

/** The game fails in many ways once its picture is lost, and none of them is news. */
let isRestarting = false;

/** @param {string} url */
export function showPicture(url) {
  element("picture", HTMLImageElement).src = url;
}

/** @param {number} fraction How much of the game has arrived, from 0 to 1. */
export function showProgress(fraction) {
  element("progress", HTMLProgressElement).value = fraction;
  element("status", HTMLElement).textContent =
    fraction < 1
      ? say("page-fetching-percent", { percent: Math.floor(fraction * 100) })
      : say("page-setting-out");
}

export const isLoading = () => page.state === "loading" && !isRestarting;

export function showRestart() {
  isRestarting = true;
  page.state = "loading";
  element("progress", HTMLProgressElement).value = 0;
  element("status", HTMLElement).textContent = say("page-restarting");
}

export function showGame() {
  page.state = "ready";
  canvas.focus();
}

/**
 * Shows only the first failure, since later ones are its consequences.
 * @param {string} title
 * @param {string} message
 */
export function showFailure(title, message) {
  if (page.state === "failed") return;
  page.state = "failed";
  element("failure-title", HTMLElement).textContent = title;
  element("failure-message", HTMLElement).textContent = message;
  element("reload", HTMLElement).focus();
}

/** @param {string} message What the game said, or threw, as it gave up. */
export function showGameFailure(message) {
  if (page.state === "failed" || isRestarting) return;
  // If the address is at fault, reloading it would only fail again.
  element("plain-start", HTMLElement).hidden = !location.search && !location.hash;
  showFailure(say(page.state === "ready" ? "page-stopped" : "page-cannot-start"), message);
}
