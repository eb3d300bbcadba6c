// Formats numbers, names, lists and times in the reader's language.

import { LANGUAGE, LOCALE, PLACEHOLDER, say } from "../app/language.js";
import { sharedEnds } from "../files/drafts.js";
import { el } from "./dom.js";

/** @import { Child, View } from "./dom.js" */

const IS_UNSPACED = /Jpan|Han[st]/.test(new Intl.Locale(LANGUAGE).maximize().script ?? "");
const GAP = IS_UNSPACED ? "" : " ";

/** The separator for a list that has no "and". */
export const COMMA = IS_UNSPACED ? "、" : ", ";

/** @param {unknown} number One that isn't known yet is shown as an ellipsis. */
export const signed = (number) =>
  typeof number === "number" ? `${number}`.replace("-", "−") : "…";

/** @param {number} number */
export const plusOrMinus = (number) => (number > 0 ? `+${number}` : signed(number));

/**
 * Isolates a name, so that a right-to-left name can't change the direction of the text after it.
 * @param {string} name
 */
export const named = (name) => el("bdi", name);

/**
 * A name for a narrow place. If it starts like another name, it is shortened in the middle.
 * @type {(name: string, everyone: string[]) => View}
 */
export function shortName(name, everyone) {
  const others = everyone.filter((other) => other !== name);
  const shared = Math.max(0, ...others.map((other) => sharedEnds(name, other).head));
  // Cutting a word of most other scripts in two would change its letters' shapes.
  const cut =
    shared >= 4 && /^[\p{sc=Latin}\p{sc=Cyrl}\d() .-]+$/u.test(name) ? shared - 1 : name.length;
  const [start, end] = [name.slice(0, cut), name.slice(cut)];
  return el("bdi.short-name", { title: name }, el("span", start), end && el("span", end));
}

/** @type {<Item, Key>(items: Item[], keyOf: (item: Item) => Key) => Map<Key, Item[]>} */
export function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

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

/** @param {string | number} time Safari can't read a time such as 2026-03-06 19:30 without a T. */
export function dated(time) {
  const readable = typeof time === "string" ? time.replace(/^([\d-]+) /, "$1T") : time;
  return new Date(readable).toLocaleString(LOCALE, { dateStyle: "long", timeStyle: "short" });
}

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

/** @param {string} date */
export const longDay = (date) =>
  new Date(date).toLocaleDateString(LOCALE, { dateStyle: "full", timeZone: "UTC" });

/** @type {(date: string | null, withYear?: boolean) => string} */
export function day(date, withYear = false) {
  if (!date) return "";
  const year = withYear ? "numeric" : undefined;
  const format = /** @type {const} */ ({ day: "numeric", month: "short", year, timeZone: "UTC" });
  return new Date(date).toLocaleDateString(LOCALE, format);
}
