// A browser may delete a site's storage: any of them when the disk fills, and Safari after seven
// days of use without a visit. It spares storage that it has agreed to keep.

let isAtRisk = false;

export const isStorageAtRisk = () => isAtRisk;

/** @param {Promise<boolean> | undefined} isKept Plain HTTP has no way to ask. */
async function note(isKept) {
  isAtRisk = !(await isKept?.catch(() => false));
}

/** Firefox asks the player, so the game calls this only once there is something to lose. */
export const protectStorage = () => note(navigator.storage?.persist?.());

/** @param {boolean} warns Whether there is a game that could not be saved. */
export function warnBeforeLeaving(warns) {
  window.onbeforeunload = warns ? (event) => event.preventDefault() : null;
}

note(navigator.storage?.persisted?.());
