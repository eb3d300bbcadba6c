// House rules as a form, in words, and as the text that a query or a log has.

import { say, sayIn, sayPlural } from "../app/language.js";
import { face, suitName } from "./cards.js";
import { el } from "./dom.js";
import { dropDown, field, input, textOf, WHOLE_NUMBER } from "./fields.js";
import { labelled } from "./words.js";

/** @import { Game, Option } from "#api" */
/** @import { Child, View } from "./dom.js" */
/** @import { Choices } from "./fields.js" */

/** @typedef {Record<string, unknown>} Rules Only those that are stated. */

/** @param {unknown} value */
const valueAsText = (value) =>
  typeof value === "boolean" ? (value ? "yes" : "no") : [value].flat().join(" ") || "none";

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
  if (Array.isArray(value)) return value.map(face).join(" ");
  return choice_labels[choices.indexOf(String(value))] ?? String(value);
}

/** @type {(game: Game, stated: Rules) => Child[]} */
export const rulesInWords = ({ options }, stated) =>
  Object.entries(options)
    .filter(([name]) => name in stated)
    .map(([name, option]) => labelled(option.label, valueInWords(option, stated[name])));

/** @type {(name: string, option: Option, stated: unknown, fallback?: unknown) => Child} */
function ruleField(name, option, stated, fallback = option.default) {
  const [{ kind, label, description }, usual] = [option, valueInWords(option, fallback)];
  if (kind === "number" || kind === "cards") {
    const settings = kind === "number" ? { ...WHOLE_NUMBER, min: 0, inputmode: "numeric" } : {};
    const defaultValue = stated === undefined ? "" : valueAsText(stated);
    const placeholder = fallback !== null && usual;
    return input(
      label,
      { ...settings, name: `option ${name}`, placeholder, defaultValue },
      description,
    );
  }
  // The default can be chosen by name too, as that settles what Cardref would only assume.
  const values = { flag: [true, false], suit: ["S", "H", "D", "C"] }[kind] ?? option.choices;
  /** @type {Choices} */
  const choices = values.map((value) => [value, valueInWords(option, value)]);
  choices.unshift(["", say("{value} (default)", { value: usual })]);
  return field(label, dropDown({ name: `option ${name}` }, choices, stated), description);
}

/** @type {(game: Game, stated: Rules, defaults?: Rules) => View} The common rules come first. */
export function houseRuleFields({ game, options }, stated, defaults = {}) {
  /** @param {string} name */
  const draw = (name) => ruleField(name, options[name], stated[name], defaults[name]);
  const names = Object.keys(options).sort((a, b) => Number(b === "hands") - Number(a === "hands"));
  const rare = names.filter((name) => !options[name].common);
  const count = rare.filter((name) => name in stated).length;
  const title = count
    ? sayPlural("More house rules ({count} set)", "More house rules ({count} set)", count, {
        count,
      })
    : say("More house rules");
  return el(
    "div",
    { key: game },
    names.filter((name) => options[name].common).map(draw),
    rare.length > 0 && el("details", el("summary", title), rare.map(draw)),
  );
}

/**
 * Returns only the options that were filled in, since one option's default may depend on another.
 * @type {(game: Game, values: FormData) => Rules}
 */
export function rulesIn({ options }, values) {
  const stated = Object.entries(options).flatMap(([name, option]) => {
    const text = textOf(values, `option ${name}`).replaceAll(",", " ");
    return text ? [[name, valueFrom(option, text)]] : [];
  });
  return Object.fromEntries(stated);
}
