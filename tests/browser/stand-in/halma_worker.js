export default async function start() {}

/** @param {string} question */
export function think(question) {
  if (question === "nonsense") throw new Error("no such position");
  while (question === "for ever");
  return `answer to ${question}`;
}
