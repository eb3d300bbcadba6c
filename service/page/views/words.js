// Figures, names, lists and times, as the page writes them.

import { LANGUAGE, LOCALE, PLACEHOLDER, say, sayIn } from "../language.js";
import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */

const IS_UNSPACED = /Jpan|Han[st]/.test(new Intl.Locale(LANGUAGE).maximize().script ?? "");
const GAP = IS_UNSPACED ? "" : " ";

/** Between the items of a list that has no "and". */
export const COMMA = IS_UNSPACED ? "、" : ", ";

/** @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/**
 * Set apart, so that nothing in it can change the direction of what follows.
 * @param {string} name
 */
export const named = (name) => el("bdi", {}, name);

/** @type {(items: Child[], joint: string, last?: string) => Child[]} */
export const joined = (items, joint, last = joint) =>
  items.map((item, place) => [place > 0 && (place === items.length - 1 ? last : joint), item]);

/**
 * A sentence with nodes in it, as in weave(say("{name} deals."), { name: named(dealer) }).
 * @type {(sentence: string, values: Record<string, Child>) => Child[]}
 */
export const weave = (sentence, values) =>
  sentence.split(PLACEHOLDER).map((part, place) => (place % 2 ? values[part] : part));

/**
 * Those that there are, in a row. Japanese and Chinese put no space between them.
 * @param {...(string | false | null | undefined)} texts
 */
export const sentences = (...texts) => texts.filter(Boolean).join(GAP);

/**
 * The same, for sentences with nodes in them.
 * @param {...Child} all
 */
export const wovenSentences = (...all) => joined(all.filter(Boolean), GAP);

/** @type {(label: Child, text: Child) => Child[]} */
export const labelled = (label, text) => weave(say("{label}: {text}"), { label, text });

/** @param {"conjunction" | "disjunction"} type */
const listFormat = (type) => new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE, { type });

/** @type {(items: Child[], type?: "conjunction" | "disjunction") => Child[]} */
export const listed = (items, type = "conjunction") =>
  listFormat(type)
    .formatToParts(items.map((_, place) => String(place)))
    .map((part) => (part.type === "element" ? items[Number(part.value)] : part.value));

/** @type {(texts: string[], type?: "conjunction" | "disjunction") => string} */
export const listedText = (texts, type = "conjunction") => listFormat(type).format(texts);

/** @param {string | number} time */
export const dated = (time) =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: "long", timeStyle: "short" });

/** The date and the time by this device's clock, as in 2026-03-06 19:30. */
export function byTheClock() {
  const now = new Date();
  const shifted = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace("T", " ");
}

export const today = () => byTheClock().slice(0, 10);

/** @type {(text: string, most: number) => string} */
export function shortened(text, most) {
  if (text.length <= most) return text;
  // At a gap, so that no figure or letter is cut in two.
  const start = text.slice(0, most + 1);
  return `${start.replace(/[\s,;]+[^\s,;]*$/, "")} …`;
}

/**
 * A house rule's value, as a log has it.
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
  const how = /** @type {const} */ ({ day: "numeric", month: "short", year, timeZone: "UTC" });
  return new Date(date).toLocaleDateString(LOCALE, how);
}
