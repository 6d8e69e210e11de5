// The build copies the Ogg Vorbis decoder here from its npm package. It defines one global.

export {};

declare global {
  interface Window {
    "ogg-vorbis-decoder": typeof import("@wasm-audio-decoders/ogg-vorbis");
  }
}
