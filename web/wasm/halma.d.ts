// What wasm-bindgen generates for the game, as far as the page uses it.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
