// The sets of house rules that have been saved in this browser, each under its game and its name.

import { load, save } from "./format.js";
import { keys, remove } from "./storage.js";

/** @typedef {{ name: string, rules: Record<string, unknown> }} RuleSet */

/** @type {(game: string, name?: string) => string} A name's case doesn't matter. */
const keyOf = (game, name = "") => `rules:${game}:${name.toLowerCase()}`;

/** @type {(game: string, name: string) => RuleSet | null} */
export const ruleSetCalled = (game, name) => load(keyOf(game, name));

/** @type {(game: string) => RuleSet[]} */
export const ruleSets = (game) =>
  keys("localStorage", keyOf(game))
    .flatMap((key) => load(key) ?? [])
    .sort((a, b) => a.name.localeCompare(b.name));

/** @type {(game: string, set: RuleSet) => boolean} Returns whether it could be stored. */
export const saveRuleSet = (game, set) => save(keyOf(game, set.name), set);

/** @type {(game: string, name: string) => unknown} */
export const removeRuleSet = (game, name) => remove("localStorage", keyOf(game, name));
