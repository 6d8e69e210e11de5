// Browsers keep an AudioContext silent until it is resumed during a gesture. The game's is made
// deep inside its audio library, so the page catches it as it is constructed.

/** @type {AudioContext[]} */
const contexts = [];

function followPage() {
  const audible = !document.hidden && document.body.dataset.state !== "failed";
  for (const context of contexts) {
    if (context.state === "closed") continue;
    if (!audible) context.suspend();
    else if (context.state !== "running") context.resume();
  }
}

export const isAudible = () => contexts.some((context) => context.state === "running");

export function manageAudio() {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
      // The audio library reads this for every buffer, though the game has no use for it, and
      // reading it can deadlock Firefox 153 on Linux.
      Object.defineProperty(this, "outputLatency", { value: 0 });
    }
  };
  // On every gesture and not just the first, because a phone call suspends the sound again.
  for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown", "gamepadconnected"]) {
    addEventListener(gesture, followPage, { capture: true });
  }
  document.addEventListener("visibilitychange", followPage);
  new MutationObserver(followPage).observe(document.body, { attributeFilter: ["data-state"] });
}
