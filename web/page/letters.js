// A page may draw with the system's fonts but not read them. So the letters that the game lacks
// are drawn large on a canvas, and traced into a font for it.

import { UNITS_PER_EM, trueType } from "./true-type.js";

/** The side of the canvas, in ems. A mark is drawn before its origin, and an emoji is wide. */
const ROOM = 3;
const SIDE = ROOM * UNITS_PER_EM;
const ORIGIN = { x: UNITS_PER_EM, y: 2 * UNITS_PER_EM };

/**
 * Each run of ink in a row becomes a box. The dark parts of a coloured emoji are left out.
 * @param {Uint8ClampedArray} pixels
 */
function boxesOfInk(pixels) {
  /** @type {(x: number, y: number) => boolean} */
  const isInk = (x, y) => {
    const at = 4 * (y * SIDE + x);
    const brightest = Math.max(pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0);
    return x < SIDE && (pixels[at + 3] ?? 0) > 127 && brightest > 127;
  };
  /** @type {import("./true-type.js").Box[]} */
  const boxes = [];
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const start = x;
      while (isInk(x, y)) x++;
      if (x === start) continue;
      const top = ORIGIN.y - y;
      boxes.push({ left: start - ORIGIN.x, right: x - ORIGIN.x, top, bottom: top - 1 });
    }
  }
  return boxes;
}

/**
 * A TrueType file with these letters, as this browser draws them.
 * @param {string} letters
 */
export function traceLetters(letters) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return undefined;
  pen.font = `500 ${UNITS_PER_EM}px sans-serif`;
  pen.fillStyle = "white";
  return trueType(
    [...new Set(letters)].map((letter) => {
      pen.clearRect(0, 0, SIDE, SIDE);
      pen.fillText(letter, ORIGIN.x, ORIGIN.y);
      return {
        code: letter.codePointAt(0) ?? 0,
        advance: Math.round(pen.measureText(letter).width),
        boxes: boxesOfInk(pen.getImageData(0, 0, SIDE, SIDE).data),
      };
    }),
  );
}
