// Formats numbers, names, lists and times in the reader's language.

import { LANGUAGE, LOCALE, PLACEHOLDER, say, sayIn } from "../language.js";
import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */

const IS_UNSPACED = /Jpan|Han[st]/.test(new Intl.Locale(LANGUAGE).maximize().script ?? "");
const GAP = IS_UNSPACED ? "" : " ";

/** The separator for a list that has no "and". */
export const COMMA = IS_UNSPACED ? "、" : ", ";

/** @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/**
 * Isolates a name, so that a right-to-left name can't change the direction of the text after it.
 * @param {string} name
 */
export const named = (name) => el("bdi", {}, name);

/** @type {(items: Child[], separator: string, last?: string) => Child[]} */
export const joined = (items, separator, last = separator) =>
  items.map((item, index) => [index > 0 && (index === items.length - 1 ? last : separator), item]);

/**
 * Puts nodes in a sentence's placeholders, as in fillIn(say("{name} deals."), { name: node }).
 * @type {(sentence: string, values: Record<string, Child>) => Child[]}
 */
export const fillIn = (sentence, values) =>
  sentence.split(PLACEHOLDER).map((part, index) => (index % 2 ? values[part] : part));

/**
 * Joins the sentences that aren't empty. Japanese and Chinese put no space between them.
 * @param {...(string | false | null | undefined)} texts
 */
export const sentences = (...texts) => texts.filter(Boolean).join(GAP);

/**
 * Like `sentences`, for sentences that contain nodes.
 * @param {...Child} parts
 */
export const nodeSentences = (...parts) => joined(parts.filter(Boolean), GAP);

/** @type {(label: Child, text: Child) => Child[]} */
export const labelled = (label, text) => fillIn(say("{label}: {text}"), { label, text });

/** @param {"conjunction" | "disjunction"} type */
const listFormat = (type) => new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE, { type });

/** @type {(items: Child[], type?: "conjunction" | "disjunction") => Child[]} */
export const listed = (items, type = "conjunction") =>
  listFormat(type)
    .formatToParts(items.map((_, index) => String(index)))
    .map((part) => (part.type === "element" ? items[Number(part.value)] : part.value));

/** @type {(texts: string[], type?: "conjunction" | "disjunction") => string} */
export const listedText = (texts, type = "conjunction") => listFormat(type).format(texts);

/** @param {string | number} time */
export const dated = (time) =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: "long", timeStyle: "short" });

/** The date and the time by this device's clock, as in 2026-03-06 19:30. */
export function localTime() {
  const now = new Date();
  const shifted = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}

export const today = () => localTime().slice(0, 10);

/** @type {(text: string, most: number) => string} */
export function shortened(text, most) {
  if (text.length <= most) return text;
  // Cut between words, so that no number or character is split.
  const start = text.slice(0, most + 1);
  return `${start.replace(/[\s,;]+[^\s,;]*$/, "")} …`;
}

/**
 * Writes a house rule's value in a log's notation.
 * @param {unknown} value
 */
export function optionValue(value) {
  if (typeof value === "boolean")
    return value
      ? sayIn("a house rule’s value, as a log has it", "yes")
      : sayIn("a house rule’s value, as a log has it", "no");
  return [value].flat().join(" ") || sayIn("a house rule’s value, as a log has it", "none");
}

/** @type {(date: string | null, withYear?: boolean) => string} */
export function day(date, withYear = false) {
  if (!date) return "";
  const year = withYear ? "numeric" : undefined;
  const format = /** @type {const} */ ({ day: "numeric", month: "short", year, timeZone: "UTC" });
  return new Date(date).toLocaleDateString(LOCALE, format);
}
