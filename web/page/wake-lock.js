// Keeps the screen on. A pad's presses do not count as activity, and nor does watching.

let isWanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let settled = Promise.resolve();

async function settle() {
  const isHeld = lock?.released === false;
  if (isWanted && !isHeld && !document.hidden) lock = await navigator.wakeLock?.request("screen");
  else if (!isWanted && isHeld) await lock?.release();
}

/** A browser may refuse, as on a low battery. The next gesture tries again. */
function update() {
  settled = settled.then(settle).catch(() => {});
}

/** @param {boolean} wanted */
export function keepScreenOn(wanted) {
  isWanted = wanted;
  update();
}

// Hiding the page releases the lock, and Safari grants the first one only after a gesture.
document.addEventListener("visibilitychange", update);
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, update, true);
