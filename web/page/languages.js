// Downloads the languages that the player wants. English is inside the game.

import { download } from "./download.js";
import { release } from "./release.js";
import { speak } from "./words.js";

/** The page's own note of the player's language. The game's settings are under `halma/`. */
const CHOSEN_LANGUAGE_KEY = "halma-page/language";

/** @typedef {{ messages: string, font: (name: string) => Uint8Array | undefined }} LanguageFiles */

/**
 * Each language that has been asked for and not yet taken. It is `undefined` while on its way.
 * @type {Map<string, LanguageFiles | { failure: string } | undefined>}
 */
const fetched = new Map();

/** @type {string | undefined} */
let shown;

/** @param {string} tag */
const folderOf = (tag) => `assets/locales/${tag}/`;

/** @param {string} tag */
const filesOf = (tag) =>
  Object.keys(release.sizes).filter((path) => path.startsWith(folderOf(tag)));

/**
 * The release's best language for these wishes: de-AT gives de, and pt-PT gives pt-BR.
 * @param {readonly string[]} wanted
 */
function bestFor(wanted) {
  const tags = ["en", ...Object.keys(release.languages)];
  /** @param {string} tag */
  const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  /** @param {string} wish */
  const serving = (wish) =>
    tags.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ??
    tags.find((tag) => languageOf(tag) === languageOf(wish));
  return wanted.map(serving).find(Boolean) ?? "en";
}

function lastingLanguage() {
  try {
    const chosen = localStorage.getItem(CHOSEN_LANGUAGE_KEY);
    return bestFor(chosen ? [chosen] : navigator.languages);
  } catch {
    return bestFor(navigator.languages);
  }
}

/** A guess at the language that the game starts in. A wrong one costs only time. */
export function openingLanguage() {
  const asked = new URLSearchParams(location.search).get("language");
  return asked ? bestFor([asked]) : lastingLanguage();
}

/**
 * Never fails: `takeLanguage` reports a failure.
 * @param {string} tag
 */
async function fetchLanguage(tag, paths = filesOf(tag)) {
  fetched.set(tag, undefined);
  /** @type {(path: string) => Promise<[string, Uint8Array]>} */
  const read = async (path) => [path, await download(path)];
  try {
    const files = new Map(await Promise.all(paths.map(read)));
    /** @param {string} name */
    const file = (name) => files.get(folderOf(tag) + name);
    fetched.set(tag, { messages: new TextDecoder().decode(file("messages.ftl")), font: file });
  } catch (error) {
    fetched.set(tag, { failure: String(error) });
  }
}

/** @type {string | undefined} */
let lacksFonts;

/** Fetches what the first screen needs. The game writes in the body font until the others come. */
export async function fetchOpeningLanguage() {
  const tag = openingLanguage();
  const first = filesOf(tag).filter((path) => !release.laterFonts.includes(path));
  if (first.length < filesOf(tag).length) lacksFonts = tag;
  if (first.length) await fetchLanguage(tag, first);
}

/** The game takes the language again, once `hasLanguage` says that all of it is there. */
export function fetchLaterFonts() {
  if (lacksFonts) fetchLanguage(lacksFonts);
  lacksFonts = undefined;
}

/** @param {string} tag */
export const hasLanguage = (tag) => Boolean(fetched.get(tag));

/**
 * The language's files, the reason why it has none, or `undefined` while they download.
 * @param {string} tag
 */
export function takeLanguage(tag) {
  if (!fetched.has(tag)) fetchLanguage(tag);
  const answer = fetched.get(tag);
  if (answer) fetched.delete(tag);
  return answer;
}

/**
 * @param {string} tag The language that the game shows.
 * @param {string | undefined} chosen The player's lasting choice, unless that is the browser's.
 */
export function noteLanguage(tag, chosen) {
  shown = tag;
  speak(tag);
  try {
    if (chosen) localStorage.setItem(CHOSEN_LANGUAGE_KEY, chosen);
    else localStorage.removeItem(CHOSEN_LANGUAGE_KEY);
  } catch {
    // With storage blocked or full, the game cannot keep the choice either.
  }
}

/**
 * Whether offline play can do without this file, because it is another language's.
 * @param {string} path
 */
export const isOfUnusedLanguage = (path) =>
  path.startsWith("assets/locales/") &&
  ![shown ?? "en", lastingLanguage()].some((tag) => path.startsWith(folderOf(tag)));
