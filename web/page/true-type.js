// Writes a TrueType file whose glyphs are made of boxes. It has only the tables that egui reads,
// and no checksums.

/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */
/** @typedef {{ code: number, advance: number, boxes: Box[] }} Glyph */

export const UNITS_PER_EM = 96;
/** Those of the game's body font, so that the baselines meet. */
const [ASCENT, DESCENT] = [93, -23];
const ON_CURVE = 1;

/** @param {number[]} numbers */
const shorts = (numbers) => numbers.flatMap((number) => [(number >> 8) & 255, number & 255]);
/** @param {number[]} numbers */
const longs = (numbers) => shorts(numbers.flatMap((number) => [number >> 16, number]));
/** @param {number} count */
const zeros = (count) => Array.from({ length: count }, () => 0);
/** @param {number[]} bytes */
const padded = (bytes) => bytes.concat(zeros(-bytes.length & 3));
/** @param {number[]} places */
const steps = (places) => places.map((place, index) => place - (places[index - 1] ?? 0));

/**
 * Where each of these begins when they are laid end to end, and where the last ends.
 * @param {number[][]} parts
 */
function offsets(parts) {
  let end = 0;
  return [0, ...parts.map((part) => (end += part.length))];
}

/** @param {Box[]} boxes */
const leftEdge = (boxes) => Math.min(0, ...boxes.map((box) => box.left));

/** @param {Box[]} boxes */
function outline(boxes) {
  if (boxes.length === 0) return [];
  const xs = boxes.flatMap(({ left, right }) => [left, left, right, right]);
  const ys = boxes.flatMap(({ top, bottom }) => [bottom, top, top, bottom]);
  const bounds = [leftEdge(boxes), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const lastPoints = boxes.map((_, index) => 4 * index + 3);
  return padded([
    ...shorts([boxes.length, ...bounds, ...lastPoints, 0]),
    ...xs.map(() => ON_CURVE),
    ...shorts([...steps(xs), ...steps(ys)]),
  ]);
}

/**
 * Format 12, for Windows and all of Unicode. Glyph 0 stands for a missing letter.
 * @param {Glyph[]} sorted
 */
function characterMap(sorted) {
  const groups = sorted.flatMap(({ code }, index) => [code, code, index + 1]);
  const table = [...shorts([12, 0]), ...longs([16 + 4 * groups.length, 0, sorted.length])];
  return [...shorts([0, 1, 3, 10]), ...longs([12]), ...table, ...longs(groups)];
}

/** @param {Glyph[]} letters */
export function trueType(letters) {
  const sorted = [...letters].sort((a, b) => a.code - b.code);
  const glyphs = [{ advance: 0, boxes: [] }, ...sorted];
  const outlines = glyphs.map((glyph) => outline(glyph.boxes));
  const [version, magic, longOffsets] = [0x10000, 0x5f0f3cf5, 1];
  const tables = {
    cmap: characterMap(sorted),
    glyf: outlines.flat(),
    head: [
      ...longs([version, 0, 0, magic]),
      ...shorts([0, UNITS_PER_EM, ...zeros(15), longOffsets, 0]),
    ],
    hhea: [...longs([version]), ...shorts([ASCENT, DESCENT, ...zeros(13), glyphs.length])],
    hmtx: shorts(glyphs.flatMap((glyph) => [glyph.advance, leftEdge(glyph.boxes)])),
    loca: longs(offsets(outlines)),
    maxp: [...longs([version]), ...shorts([glyphs.length, ...zeros(13)])],
  };
  const bodies = Object.values(tables).map(padded);
  const starts = offsets(bodies).map((offset) => offset + 12 + 16 * bodies.length);
  const directory = Object.entries(tables).flatMap(([tag, table], index) => [
    ...new TextEncoder().encode(tag),
    ...longs([0, starts[index] ?? 0, table.length]),
  ]);
  const header = [...longs([version]), ...shorts([bodies.length, 0, 0, 0])];
  return Uint8Array.from([header, directory, ...bodies].flat());
}
