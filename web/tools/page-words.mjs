// Reads the loading page's messages in every language, and writes the English ones into its HTML.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** @typedef {Record<string, string>} Messages */

/**
 * Fluent leaves a variable that has no value as `{$name}`, for the page to fill in.
 * @param {string} tag
 * @param {string} source
 * @returns {Messages}
 */
function formatAll(tag, source) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  const resource = new FluentResource(source);
  bundle.addResource(resource);
  return Object.fromEntries(
    resource.body.map(({ id, value }) => [id, bundle.formatPattern(value ?? "", null, [])]),
  );
}

/**
 * The messages of each language that has a page.ftl, by its tag.
 * @param {string} locales
 * @returns {Record<string, Messages>}
 */
export function readPageWords(locales) {
  /** @param {string} tag */
  const fileOf = (tag) => join(locales, tag, "page.ftl");
  const tags = readdirSync(locales).filter((tag) => existsSync(fileOf(tag)));
  return Object.fromEntries(
    tags.sort().map((tag) => [tag, formatAll(tag, readFileSync(fileOf(tag), "utf8"))]),
  );
}

/**
 * Replaces each `{{say 'id'}}` with English, which shows even if no script loads. All languages
 * go into `{{words}}`: they are small, and so none costs a round trip.
 * @param {string} template
 * @param {Record<string, Messages>} words
 */
export function withWords(template, words) {
  return template
    .replace(/\{\{say '([\w-]+)'\}\}/g, (_, id) => {
      const text = words.en?.[id];
      if (text === undefined) throw new Error(`en/page.ftl has no message ${id}`);
      return text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    })
    .replace("{{words}}", () => JSON.stringify(words).replaceAll("<", "\\u003c"));
}
