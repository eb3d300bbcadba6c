// Describes house rules in the reader's language, instead of in a log's notation.

import { say, sayIn } from "../language.js";
import { suitName } from "./cards.js";
import { labelled, optionValue } from "./words.js";

/**
 * @import { Game, Option } from "#api"
 * @import { Child } from "./dom.js"
 */

/** @type {(option: Option, value: unknown) => string} */
export function valueInWords({ kind, choices, choice_labels }, value) {
  if (kind === "flag") return value ? say("Yes") : say("No");
  if (value === null) return sayIn("a house rule's value", "None");
  if (kind === "suit") return suitName(String(value));
  return choice_labels[choices.indexOf(String(value))] ?? optionValue(value);
}

/** @type {(game: Pick<Game, "options">, stated: Record<string, unknown>) => Child[]} */
export const rulesInWords = ({ options }, stated) =>
  Object.entries(options)
    .filter(([name]) => name in stated)
    .map(([name, option]) => labelled(option.label, valueInWords(option, stated[name])));
