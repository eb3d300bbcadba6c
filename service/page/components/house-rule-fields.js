// The fields of a form for house rules.

import { say, sayPlural } from "../app/language.js";
import { el } from "./dom.js";
import { dropDown, field, input, WHOLE_NUMBER } from "./fields.js";
import { fieldName, valueAsField, valueInWords } from "./house-rules.js";
import { ruleSetList, ruleSetSaver, showChosenSet } from "./rule-sets.js";

/** @import { Game, Option } from "#api" */
/** @import { Child, View } from "./dom.js" */
/** @import { Choices } from "./fields.js" */
/** @import { Rules } from "./house-rules.js" */

const NUMBER_INPUT = { ...WHOLE_NUMBER, min: 0, inputmode: "numeric" };
const CARDS_INPUT = { autocapitalize: "characters", autocomplete: "off", spellcheck: false };

/** @type {(name: string, option: Option, stated: unknown, fallback?: unknown) => Child} */
function ruleField(name, option, stated, fallback = option.default) {
  const [{ kind, label, description }, usual] = [option, valueInWords(option, fallback)];
  if (["number", "cards", "card_values"].includes(kind)) {
    const settings = kind === "number" ? NUMBER_INPUT : CARDS_INPUT;
    const defaultValue = valueAsField(stated);
    const placeholder = fallback !== null && usual;
    return input(
      label,
      { ...settings, name: fieldName(name), placeholder, defaultValue },
      description,
    );
  }
  // The default can be chosen by name too, as that settles what Cardref would only assume.
  const values = { flag: [true, false], suit: ["S", "H", "D", "C"] }[kind] ?? option.choices;
  /** @type {Choices} */
  const choices = values.map((value) => [value, valueInWords(option, value)]);
  choices.unshift(["", say("{value} (default)", { value: usual })]);
  return field(label, dropDown({ name: fieldName(name) }, choices, stated), description);
}

/** @type {(game: Game, stated: Rules, defaults?: Rules) => View} The common rules come first. */
export function houseRuleFields(game, stated, defaults = {}) {
  const { options } = game;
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
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => showChosenSet(game, target.form);
  return el(
    "div",
    { key: game.game, oninput },
    ruleSetList(game, stated),
    names.filter((name) => options[name].common).map(draw),
    rare.length > 0 && el("details", el("summary", title), rare.map(draw)),
    ruleSetSaver(game, defaults),
  );
}
