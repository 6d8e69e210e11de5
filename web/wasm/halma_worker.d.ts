// What wasm-bindgen generates for the computer player, as far as the worker uses it.

export default function start(): Promise<unknown>;

/** Throws if the question makes no sense. */
export function think(question: string): string;
