// Plays the game's sounds as Web Audio nodes. The browser mixes those on a thread of its own, so
// a slow frame cannot starve them.

import { download } from "./download.js";

const SILENT_DECIBELS = -60;
/** The time constant of a change in the music's volume. */
const FADE_SECONDS = 0.05;

/** @type {AudioContext | undefined} */
let context;
/**
 * The decoded effects, by path. One that is still on its way is `undefined`.
 * @type {Map<string, AudioBuffer | undefined>}
 */
let effects = new Map();
/** @type {{ path: string, volume: GainNode, source: AudioBufferSourceNode } | undefined} */
let music;

/** @param {number} decibels */
const amplitude = (decibels) => (decibels > SILENT_DECIBELS ? 10 ** (decibels / 20) : 0);

/** Safari reads Ogg only from 18.4 on. @param {Uint8Array} file */
async function decodeWithLibrary(file) {
  await import("../libraries/ogg-vorbis.js");
  const decoder = new window["ogg-vorbis-decoder"].OggVorbisDecoder();
  await decoder.ready;
  const sound = await decoder.decodeFile(file);
  decoder.free();
  const { channelData, samplesDecoded: length, sampleRate } = sound;
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: channelData.length });
  channelData.forEach((samples, channel) => buffer.getChannelData(channel).set(samples));
  return buffer;
}

/**
 * Play goes on without a sound that cannot be had.
 * @param {AudioContext} audio
 * @param {string} path Inside `assets`.
 */
async function load(audio, path) {
  try {
    const file = await download(`assets/${path}`);
    // Decoding takes its buffer away, so it gets a copy.
    return await audio.decodeAudioData(file.slice().buffer).catch(() => decodeWithLibrary(file));
  } catch (error) {
    console.warn(`${path} cannot be played:`, error);
    return undefined;
  }
}

/** @param {string[]} paths The effects to have ready, in place of any others. */
export function prepareEffects(paths) {
  const earlier = effects;
  effects = new Map(paths.map((path) => [path, earlier.get(path)]));
  for (const path of paths.filter((wanted) => !earlier.has(wanted))) {
    load((context ??= new AudioContext()), path).then((buffer) => {
      if (effects.has(path)) effects.set(path, buffer);
    });
  }
}

/**
 * An effect that is not ready is dropped, since it would come late.
 * @type {(path: string, decibels: number, playbackRate: number, pan: number) => void}
 */
export const playEffect = (path, decibels, playbackRate, pan) => {
  const buffer = effects.get(path);
  if (!buffer || context?.state !== "running") return;
  // The panner shares one channel between two speakers, where the desktop gives it to both.
  const gain = amplitude(decibels) * (buffer.numberOfChannels === 1 ? Math.SQRT2 : 1);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source
    .connect(new StereoPannerNode(context, { pan }))
    .connect(new GainNode(context, { gain }))
    .connect(context.destination);
  source.start();
};

/**
 * @param {string | undefined} path The loop to play, if any.
 * @param {number} decibels
 */
export function setMusic(path, decibels) {
  if (music && music.path !== path) {
    const { source, volume } = music;
    volume.gain.setTargetAtTime(0, volume.context.currentTime, FADE_SECONDS);
    if (source.buffer) source.stop(volume.context.currentTime + 10 * FADE_SECONDS);
    music = undefined;
  }
  if (!path) return;
  context ??= new AudioContext();
  if (!music) {
    const source = new AudioBufferSourceNode(context, { loop: true });
    const volume = new GainNode(context, { gain: 0 });
    source.connect(volume).connect(context.destination);
    music = { path, volume, source };
    load(context, path).then((buffer) => {
      if (!buffer || music?.source !== source) return;
      source.buffer = buffer;
      source.start();
    });
  }
  music.volume.gain.setTargetAtTime(amplitude(decibels), context.currentTime, FADE_SECONDS);
}

export const isAudible = () => context?.state === "running";

function followPage() {
  if (document.hidden || document.body.dataset.state !== "ready") context?.suspend();
  else if (!isAudible()) context?.resume();
}

/** Browsers keep a page silent until a gesture resumes its sound. */
export function manageAudio() {
  // On every gesture and not just the first, because a phone call suspends the sound again.
  for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown", "gamepadconnected"]) {
    addEventListener(gesture, followPage, { capture: true });
  }
  document.addEventListener("visibilitychange", followPage);
  new MutationObserver(followPage).observe(document.body, { attributeFilter: ["data-state"] });
}
