// Prepares the page, then downloads and starts the game.

import { manageAudio } from "./audio.js";
import { createBridge } from "./bridge.js";
import { suppressBrowserActions } from "./browser-actions.js";
import { showFailure, showGameFailure, showProgress } from "./curtain.js";
import { download } from "./download.js";
import { canvas } from "./elements.js";
import { keepForOffline } from "./offline.js";
import { GAME_URL, RELEASE_URL, release } from "./release.js";

/** @param {unknown} error */
const describe = (error) => (error instanceof Error ? error.message : String(error));

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Each of these would otherwise leave a frozen picture. */
function watchForCrashes() {
  canvas.addEventListener("webglcontextlost", () =>
    showFailure(
      "The picture was lost",
      "The browser took the graphics card away from the game. Reload to carry on.",
    ),
  );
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

async function fetchGame() {
  try {
    return await Promise.all([
      import("../wasm/halma.js"),
      download(GAME_URL, release.gameBytes, showProgress),
    ]);
  } catch (error) {
    showFailure(
      "The download failed",
      `Check your connection, then try again.\n(${describe(error)})`,
    );
    return undefined;
  }
}

async function boot() {
  if (!hasWebGl2()) {
    showFailure(
      "This browser has no WebGL2",
      "Halma needs it to draw the board. Switch on hardware acceleration in the browser's " +
        "settings, or try a current Firefox, Chrome or Safari.",
    );
    return;
  }
  watchForCrashes();
  suppressBrowserActions();
  manageAudio();

  const fetched = await fetchGame();
  if (!fetched) return;
  const [{ default: start }, wasm] = fetched;
  // Only a release that has proved to start may replace the one kept for offline play.
  window.halma = createBridge(() => keepForOffline(wasm));
  await start({ module_or_path: await wasm.arrayBuffer() });
}

boot().catch((error) => showGameFailure(describe(error)));
