// What the page does for the game, as `window.halma`. docs/dev/web.md describes each function.

import { isAudible, playEffect, prepareEffects, setMusic } from "./audio.js";
import { copy, paste, takeCopied, takePasted } from "./clipboard.js";
import { isLoading, showGame, showGameFailure } from "./curtain.js";
import { element } from "./elements.js";
import { chooseFile, saveFile, takeFile, takenFileName } from "./files.js";
import { addGestureButton, clearGestureButtons } from "./gestures.js";
import { hiddenMillis } from "./hidden-time.js";
import { isOnStaticHost } from "./host.js";
import { mayHaveInstalledGame, openInInstalledGame } from "./installed-game.js";
import { fetchLaterFonts, hasLanguage, noteLanguage, takeLanguage } from "./languages.js";
import { takeTracedFont, traceLetters } from "./letters.js";
import { deviceKey, noticeState, prepareNotices, toggleNotices } from "./notices.js";
import { keepAgain, keepForOffline } from "./offline.js";
import { isStorageAtRisk, protectStorage, warnBeforeLeaving } from "./persistence.js";
import { finishRecovery, noteGame, restoredGame } from "./recovery.js";
import { release } from "./release.js";
import { noteChosenSet } from "./sets.js";
import * as sockets from "./sockets.js";
import { cancelThinking, takeThought, think } from "./thinking.js";
import { showTurns } from "./turn-marks.js";
import * as typing from "./typing.js";
import { keepScreenOn } from "./wake-lock.js";

const ANNOUNCEMENTS_KEPT = 8;

/**
 * Each text is a new line, so that a repeated one is read again and a quick one cuts none short.
 * @param {string} text
 */
function announce(text) {
  const announcer = element("announcer", HTMLElement);
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/** @param {string} name */
function forgetParameter(name) {
  const address = new URL(location.href);
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

function ready() {
  if (!isLoading()) return;
  showGame();
  finishRecovery();
  fetchLaterFonts();
}

/**
 * The game calls this only after `ready`, so only a release that has proved to start can replace
 * the one kept for offline play.
 * @param {string} name
 */
function keepSet(name) {
  noteChosenSet(name);
  keepForOffline(name);
}

/**
 * @param {string} tag
 * @param {string | undefined} chosen
 */
function keepLanguage(tag, chosen) {
  noteLanguage(tag, chosen);
  keepAgain();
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

export function createBridge() {
  return {
    ...sockets,
    ...typing,
    ready,
    fail: showGameFailure,
    forgetParameter,
    isOnStaticHost,
    keepSet,
    noteGame,
    restoredGame,
    announce,
    toggleFullscreen,
    isFullscreen,
    keepScreenOn,
    hiddenMillis,
    isHidden: () => document.hidden,
    noticeState,
    prepareNotices,
    toggleNotices,
    showTurns,
    deviceKey,
    isAudible,
    prepareEffects,
    playEffect,
    setMusic,
    think,
    cancelThinking,
    takeThought,
    clearGestureButtons,
    addGestureButton,
    mayHaveInstalledGame,
    openInInstalledGame,
    download: saveFile,
    chooseFile,
    takeFile,
    takenFileName,
    copy,
    takeCopied,
    paste,
    takePasted,
    protectStorage,
    isStorageAtRisk,
    warnBeforeLeaving,
    languageTags: () => Object.keys(release.languages),
    /** @param {string} tag */
    languageName: (tag) => release.languages[tag] ?? tag,
    browserLanguages: () => [...navigator.languages],
    hasLanguage,
    takeLanguage,
    keepLanguage,
    traceLetters,
    takeTracedFont,
  };
}
