// Reads the game's debug log.

/**
 * Bevy logs "%cLEVEL%c file:line%c message", and then a style for each %c. Firefox passes on the
 * text without either.
 */
const LOG_LINE = /^(?:%c)?(?<level>[A-Z]+)(?:%c)? .*?:\d+(?:%c)?\s*(?<message>.*?)(?: color: |$)/s;

/**
 * The game's message in a line of the console, if it is the game's.
 * @param {string} text
 */
export const messageIn = (text) => LOG_LINE.exec(text)?.groups?.message?.trim();

/**
 * Bevy sends even its errors to `console.log`.
 * @param {string} text
 */
export const isGameError = (text) => LOG_LINE.exec(text)?.groups?.level === "ERROR";

/**
 * Where the newest line of this kind places a cell or a button, as "X,Y".
 * @param {string[]} lines
 * @param {"cells" | "controls"} kind
 * @param {string} name
 */
export function placeOf(lines, kind, name) {
  const newest = lines.findLast((line) => line.startsWith(`${kind} `));
  const entries = newest?.slice(kind.length + 1).split(kind === "cells" ? " " : "|");
  return entries?.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1);
}
