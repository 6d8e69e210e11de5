// Limits the resolution that the game draws at.
//
// winit sizes the canvas by the browser's pixel ratio, and has no setting for a limit. So the page
// shows it a ratio of its own, in the three places where winit looks.

import { canvas } from "./elements.js";

/** On a denser screen, more pixels cost battery and cannot be seen. */
const MOST_RATIO = 2;
const MOST_PIXELS = 3840 * 2160;
/** Behind the loading screen the game draws only to prepare its shaders, and nobody sees it. */
const HIDDEN_RATIO = 1 / 4;
/** A limited ratio moves in steps, since the interface redraws its fonts at each change. */
const RATIO_STEP = 1 / 8;
/** Leaves room for rounding. */
const SPARE_PIXELS = 4;

/** The longest side that the graphics card can draw, or nothing without WebGL2. */
export function probeLongestSide() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const sides = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((name) =>
    gl.getParameter(name),
  );
  const longest = Math.min(...sides, ...gl.getParameter(gl.MAX_VIEWPORT_DIMS));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return longest;
}

/** @param {number} longestSide */
export function limitResolution(longestSide) {
  const readRatio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get;
  const ratioAtStart = devicePixelRatio;
  /** @returns {number} */
  const screenRatio = () => readRatio?.call(window) ?? ratioAtStart;
  const screenMedia = matchMedia.bind(window);

  function drawnRatio() {
    const { width, height } = canvas.getBoundingClientRect();
    const most = Math.min(
      document.body.dataset.state === "loading" ? HIDDEN_RATIO : MOST_RATIO,
      (longestSide - SPARE_PIXELS) / Math.max(width, height),
      Math.sqrt(MOST_PIXELS / (width * height)),
    );
    const steps = Math.floor(most / RATIO_STEP);
    return screenRatio() <= most ? screenRatio() : steps * RATIO_STEP || most;
  }

  /** @type {Set<() => void>} */
  const watchers = new Set();
  const tellWatchers = () => [...watchers].forEach((watcher) => watcher());

  /**
   * Stands in for the media query by which winit learns that the ratio has changed.
   * @param {string} media
   */
  function ratioQuery(media) {
    const ratio = drawnRatio();
    let watcher = () => {};
    return {
      media,
      get matches() {
        return drawnRatio() === ratio;
      },
      /** @param {() => void} listener */
      addListener(listener) {
        watchers.add((watcher = () => drawnRatio() === ratio || listener()));
      },
      removeListener: () => watchers.delete(watcher),
    };
  }

  /** Zooming changes the screen's ratio, and so does a move to another monitor. */
  function watchScreen() {
    const ratio = screenRatio();
    const query = screenMedia(`(resolution: ${ratio}dppx), (-webkit-device-pixel-ratio: ${ratio})`);
    query.addEventListener("change", () => (watchScreen(), tellWatchers()), { once: true });
  }

  Object.defineProperty(window, "devicePixelRatio", { get: drawnRatio });
  Object.assign(window, {
    /** @param {string} media */
    matchMedia: (media) => (media.startsWith("(resolution:") ? ratioQuery : screenMedia)(media),
  });
  // Without this, winit multiplies the canvas's size by the ratio, as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  watchScreen();
  new ResizeObserver(tellWatchers).observe(canvas);
  new MutationObserver(tellWatchers).observe(document.body, { attributeFilter: ["data-state"] });
}
