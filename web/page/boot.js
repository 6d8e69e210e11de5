// Prepares the page, then downloads and starts the game.

import { manageAudio } from "./audio.js";
import { createBridge } from "./bridge.js";
import { suppressBrowserActions } from "./browser-actions.js";
import { beginCopy, beginPaste } from "./clipboard.js";
import { showFailure, showGameFailure, showPicture, showProgress } from "./curtain.js";
import { shareDownloads } from "./download.js";
import { openPicker } from "./files.js";
import { fetchGameCode, hasVectorInstructions } from "./game-code.js";
import { actInsideGestures } from "./gestures.js";
import { askHost } from "./host.js";
import { fetchOpeningLanguage, openingLanguage } from "./languages.js";
import { beginNotices } from "./notices.js";
import { recoverFromLostPicture } from "./recovery.js";
import { RELEASE_URL } from "./release.js";
import { limitResolution, probeLongestSide } from "./screen.js";
import { openingPicture } from "./sets.js";
import { say, speak } from "./words.js";

/** @param {unknown} error */
const describe = (error) => (error instanceof Error ? error.message : String(error));

/** Each of these would otherwise leave a frozen picture. */
function watchForCrashes() {
  // winit runs some frames as this API's tasks, and discards what they throw. It falls back on timers.
  Object.defineProperty(window, "scheduler", { value: undefined });
  // Errors from elsewhere, such as a browser extension, do not stop the game.
  addEventListener("error", ({ error, filename }) => {
    if (error instanceof WebAssembly.RuntimeError || filename.startsWith(`${RELEASE_URL}wasm/`)) {
      showGameFailure(describe(error));
    }
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) showGameFailure(describe(reason));
  });
}

async function boot() {
  speak(openingLanguage());
  showPicture(RELEASE_URL + openingPicture());
  const longestSide = probeLongestSide();
  if (!longestSide || !hasVectorInstructions()) {
    window.gameRequest.control.abort();
    if (longestSide) showFailure(say("page-too-old"), say("page-too-old-advice"));
    else showFailure(say("page-no-webgl"), say("page-no-webgl-advice"));
    return;
  }
  const code = fetchGameCode(showProgress);
  const language = fetchOpeningLanguage();
  askHost();
  watchForCrashes();
  recoverFromLostPicture();
  limitResolution(longestSide);
  suppressBrowserActions();
  actInsideGestures({
    "choose-file": openPicker,
    copy: beginCopy,
    paste: beginPaste,
    notices: beginNotices,
  });
  manageAudio();
  shareDownloads();
  window.halma = createBridge();

  const fetched = await Promise.all([import("../wasm/halma.js"), code, language]).catch((error) =>
    showFailure(
      say("page-download-failed"),
      say("page-download-advice-why", { why: describe(error) }),
    ),
  );
  if (fetched) await fetched[0].default({ module_or_path: await fetched[1].compiled });
}

boot().catch((error) => showGameFailure(describe(error)));
