// A league's house rules in the reader's words, and not as a log has them.

import { say, sayIn } from "../../language.js";
import { suitName } from "../../views/cards.js";
import { labelled, optionValue } from "../../views/words.js";

/** @import { Game, KeptLeague, Option } from "#api" */

/** @type {(option: Option, value: unknown) => string} */
function inWords({ kind, choices, choice_labels }, value) {
  if (kind === "flag") return value ? say("Yes") : say("No");
  if (value === null) return sayIn("a house rule's value", "None");
  if (kind === "suit") return suitName(String(value));
  return choice_labels[choices.indexOf(String(value))] ?? optionValue(value);
}

/** @type {(league: KeptLeague, game: Game) => import("../../views/dom.js").Child[]} */
export const houseRules = (league, { options }) =>
  Object.entries(league.options).map(([name, value]) =>
    labelled(options[name].label, inWords(options[name], value)),
  );
