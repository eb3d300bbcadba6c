// Saves the house rules in a form under a name, and fills a form in from such a set.

import { say } from "../app/language.js";
import { change, state } from "../app/store.js";
import { removeRuleSet, ruleSetCalled, ruleSets, saveRuleSet } from "../storage/rule-sets.js";
import { actions, afterDraw, button, el, hint } from "./dom.js";
import { dropDown, field, input, NAME_INPUT } from "./fields.js";
import { fieldName, rulesIn, valueAsField } from "./house-rules.js";

/** @import { Game } from "#api" */
/** @import { RuleSet } from "../storage/rule-sets.js" */
/** @import { Child } from "./dom.js" */
/** @import { Choices } from "./fields.js" */
/** @import { Rules } from "./house-rules.js" */

/** @typedef {{ currentTarget: HTMLInputElement }} FieldEvent */

/** @type {(name: string, outcome?: string) => void} */
const setName = (name, outcome = "") => change({ ruleSet: { name, outcome } });

/** @type {(game: Game, rules: Rules) => string} The name of a set with these rules, or "". */
function nameOf({ game, options }, rules) {
  /** @param {RuleSet} set */
  const isSame = (set) =>
    Object.keys(options).every(
      (name) => valueAsField(set.rules[name]) === valueAsField(rules[name]),
    );
  const same = ruleSets(game).filter(isSame);
  return (same.find(({ name }) => name === state.ruleSet.name) ?? same[0])?.name ?? "";
}

/**
 * Makes the list show the set that the form holds, if it holds one.
 * @type {(game: Game, form: HTMLFormElement | null) => void}
 */
export function showChosenSet(game, form) {
  const list = form?.querySelector("select[data-rule-sets]");
  if (form && list instanceof HTMLSelectElement)
    list.value = nameOf(game, rulesIn(game, new FormData(form)));
}

/** @type {(game: Game, list: HTMLInputElement) => void} */
function fillForm({ game, options }, { form, value }) {
  const set = ruleSetCalled(game, value);
  for (const name of Object.keys(options)) {
    const control = /** @type {HTMLInputElement} */ (form?.elements.namedItem(fieldName(name)));
    control.value = valueAsField(set?.rules[name]);
    if (control.value) control.closest("details")?.setAttribute("open", "");
  }
  setName(set?.name ?? "");
  form?.dispatchEvent(new Event("input"));
}

/** @type {(game: Game, stated: Rules) => Child} */
export function ruleSetList(game, stated) {
  /** @type {Choices} */
  const choices = ruleSets(game.game).map(({ name }) => [name, name]);
  const attributes = {
    "data-rule-sets": "",
    // The form must not read its fields until `fillForm` has filled them.
    oninput: (/** @type {Event} */ event) => event.stopPropagation(),
    onchange: (/** @type {FieldEvent} */ { currentTarget }) => fillForm(game, currentTarget),
  };
  const list = dropDown(attributes, [["", say("No saved set")], ...choices], nameOf(game, stated));
  return choices.length > 0 && field(say("Saved house rules"), list);
}

/** @type {(game: Game, form: HTMLFormElement | null, inherited: Rules) => void} */
function saveSet(game, form, inherited) {
  const name = state.ruleSet.name.trim();
  if (!form || !name) return;
  const rules = { ...inherited, ...rulesIn(game, new FormData(form)) };
  const isSaved = saveRuleSet(game.game, { name, rules });
  const failure = say("This browser can’t store them. Its storage is full or switched off.");
  afterDraw(() => showChosenSet(game, form));
  setName(name, isSaved ? say("Saved as “{name}”.", { name }) : failure);
}

/** @type {(game: Game, name: string) => void} The name stays, so that it can be saved again. */
function deleteSet({ game }, name) {
  removeRuleSet(game, name);
  setName(name, say("“{name}” is deleted.", { name }));
}

/** @type {(game: Game, inherited: Rules) => Child} `inherited` fills the form's blank fields. */
export function ruleSetSaver(game, inherited) {
  const { name, outcome } = state.ruleSet;
  const existing = name.trim() ? ruleSetCalled(game.game, name.trim()) : null;
  /** @param {KeyboardEvent & FieldEvent} event Enter would otherwise send the whole form. */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    saveSet(game, event.currentTarget.form, inherited);
  }
  const oninput = (/** @type {FieldEvent} */ { currentTarget }) => setName(currentTarget.value);
  const onclick = (/** @type {FieldEvent} */ { currentTarget }) =>
    saveSet(game, currentTarget.form, inherited);
  const label = existing ? say("Replace the set") : say("Keep the set");
  return el(
    "details",
    el("summary", say("Keep these rules for next time")),
    input(
      say("What your club calls them"),
      { ...NAME_INPUT, value: name, oninput, onkeydown },
      say("The set is kept in this browser, for the scorer, leagues and printed sheets."),
    ),
    actions(
      el("button", { type: "button", disabled: !name.trim(), onclick }, label),
      existing && button(say("Delete the set"), () => deleteSet(game, existing.name)),
    ),
    el("div", { role: "status" }, outcome && hint(outcome)),
  );
}
