// House rules in words, as a form's values, and as the text that a query or a log has.

import { say, sayIn } from "../app/language.js";
import { face, suitName } from "./cards.js";
import { textOf } from "./fields.js";
import { labelled, signed } from "./words.js";

/** @import { Game, Option } from "#api" */
/** @import { Child } from "./dom.js" */

/** @typedef {Record<string, unknown>} Rules Only those that are stated. */

/** @type {(value: unknown) => value is Record<string, number>} */
const isByCard = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value Equal values give equal texts, so this also serves to compare them. */
export function valueAsText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return (isByCard(value) ? Object.entries(value) : [value]).flat().join(" ") || "none";
}

/** @param {string} option */
export const fieldName = (option) => `option ${option}`;

/** @param {unknown} value */
export const valueAsField = (value) =>
  value === undefined ? "" : typeof value === "boolean" ? String(value) : valueAsText(value);

/** @param {Rules} rules */
export const rulesAsText = (rules) =>
  Object.entries(rules)
    .map(([name, value]) => `${name} ${valueAsText(value)}`)
    .join(", ");

/** @type {(option: Option, text: string) => unknown} */
const valueFrom = ({ kind }, text) =>
  ({ number: Number(text), flag: ["true", "yes"].includes(text) })[kind] ?? text;

/** @type {(game: Game, text: string) => Rules} */
export function rulesFromText({ options }, text) {
  const entries = text.split(",").map((entry) => entry.trim().split(/\s+/));
  const known = entries.filter(([name]) => Object.hasOwn(options, name));
  return Object.fromEntries(
    known.map(([name, ...words]) => [name, valueFrom(options[name], words.join(" "))]),
  );
}

/** @type {(option: Option, value: unknown) => string} */
export function valueInWords({ kind, choices, choice_labels }, value) {
  if (kind === "flag") return value ? say("Yes") : say("No");
  if (value === null || valueAsText(value) === "none")
    return choice_labels[choices.indexOf("none")] ?? sayIn("a house rule's value", "None");
  if (kind === "suit") return suitName(String(value));
  if (isByCard(value))
    return Object.entries(value)
      .map(([card, points]) => `${face(card)} ${signed(points)}`)
      .join(" / ");
  if (Array.isArray(value)) return value.map(face).join(" ");
  return choice_labels[choices.indexOf(String(value))] ?? String(value);
}

/** @type {(game: Game, stated: Rules) => Child[]} */
export const rulesInWords = ({ options }, stated) =>
  Object.entries(options)
    .filter(([name]) => name in stated)
    .map(([name, option]) => labelled(option.label, valueInWords(option, stated[name])));

/**
 * Returns only the options that were filled in, since one option's default may depend on another.
 * @type {(game: Game, values: FormData) => Rules}
 */
export function rulesIn({ options }, values) {
  const stated = Object.entries(options).flatMap(([name, option]) => {
    const text = textOf(values, fieldName(name)).replaceAll(",", " ");
    return text ? [[name, valueFrom(option, text)]] : [];
  });
  return Object.fromEntries(stated);
}

/**
 * The options that allow another number of players, each with that number.
 * @type {(game: Game) => Record<string, number>}
 */
export const addedPlayers = ({ options }) =>
  Object.fromEntries(
    Object.entries(options).flatMap(([name, { adds_players: count }]) =>
      count ? [[name, count]] : [],
    ),
  );

/** @type {(usual: number[], added: Record<string, number>, stated: Rules) => number[]} */
export const allowedPlayerCounts = (usual, added, stated) => [
  ...usual,
  ...Object.keys(added).flatMap((name) => (stated[name] ? added[name] : [])),
];
