// The page's own text in the player's language. The messages are in assets/locales/*/page.ftl.

import { element } from "./elements.js";

const ENGLISH = "en";
const CHOSEN_LANGUAGE_KEY = "halma-page/language";

/** @type {Record<string, Record<string, string>>} */
const words = JSON.parse(element("words", HTMLScriptElement).text);

function chosenLanguage() {
  try {
    return localStorage.getItem(CHOSEN_LANGUAGE_KEY);
  } catch {
    return null;
  }
}

/**
 * The tag itself, or else another form of its language: de-AT finds de, and pt finds pt-BR.
 * @param {string} wanted
 */
function nearest(wanted) {
  const tags = Object.keys(words);
  /** @param {string} tag */
  const base = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  return (
    tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
    tags.find((tag) => base(tag) === base(wanted))
  );
}

const asked = new URLSearchParams(location.search).get("language") || chosenLanguage();

/** The language that the game will open in. */
export const openingLanguage =
  (asked ? [asked] : navigator.languages).map(nearest).find(Boolean) ?? ENGLISH;

let language = openingLanguage;

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values = {}) {
  const text = words[language]?.[id] ?? words[ENGLISH]?.[id] ?? id;
  return text.replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Says everything in this language from now on.
 * @param {string} tag
 */
export function speak(tag) {
  language = nearest(tag) ?? ENGLISH;
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-say]")) {
    node.textContent = say(node.getAttribute("data-say") ?? "");
  }
}
