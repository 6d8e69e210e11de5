// The page's own text in the player's language. The messages are in assets/locales/*/page.ftl.

import { element } from "./elements.js";

const ENGLISH = "en";

/** @type {Record<string, Record<string, string>>} */
const words = JSON.parse(element("words", HTMLScriptElement).text);

let language = ENGLISH;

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
  document.documentElement.lang = language = tag;
  for (const node of document.querySelectorAll("[data-say]")) {
    node.textContent = say(node.getAttribute("data-say") ?? "");
  }
}
