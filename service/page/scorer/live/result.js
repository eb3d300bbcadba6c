// Splits entering a result into steps: a figure for each side, a side for each card, or a field.

import { withPage } from "../state/match.js";
import { cardOf } from "../state/moves.js";

/** @import { Ask } from "#api" */
/** @import { Draft, Hand, Match } from "../state/match.js" */

/**
 * @typedef {object} Step
 * @property {string} key
 * @property {Ask} ask
 * @property {string[]} [side] The side whose figure this step asks for.
 * @property {string} [card] The card whose taker this step asks for.
 * @property {any} value `undefined` until the step is answered, and `null` if it is skipped.
 * @property {boolean} [isFilledIn] Whether the value was worked out from the other figures.
 */

/** @param {number[]} figures */
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

/** @type {(ask: Ask, part: string) => string} */
const keyOf = ({ field }, part) => `${field} ${part}`;

/**
 * How much of the ask's total these steps have not accounted for.
 * @type {(ask: Ask, steps: Step[]) => number}
 */
export const remainder = (ask, steps) =>
  (ask.tally?.total ?? 0) -
  sum(steps.filter((step) => step.ask === ask).map(({ value }) => value ?? 0));

/** @type {(ask: Ask, given: Draft["given"]) => Step[]} Works out a lone blank figure. */
function figureSteps(ask, given) {
  const steps = (ask.sides ?? []).map((side) => {
    const key = keyOf(ask, side[0]);
    return { key, ask, side, value: given[key] };
  });
  const blanks = steps.filter(({ value }) => value === undefined);
  const [value, { tally }] = [remainder(ask, steps), ask];
  if (blanks.length !== 1 || !tally || tally.may_fall_short) return steps;
  if (value < tally.least || value > tally.most) return steps;
  return steps.map((step) => (step === blanks[0] ? { ...step, value, isFilledIn: true } : step));
}

/**
 * An answer that names players is asked for again if one of them now sits out, or has been named
 * in an earlier step: nobody is their own partner.
 * @type {(ask: Ask, value: any, earlier: Step[]) => any}
 */
function ifStillValid({ kind, choices }, value, earlier) {
  if (!kind.startsWith("player") || !value) return value;
  const taken = kind === "players" ? namedIn(earlier) : [];
  const isValid = [value]
    .flat()
    .every((name) => choices.flat().includes(name) && !taken.includes(name));
  return isValid ? value : undefined;
}

/** @param {Step[]} steps */
export const namedIn = (steps) =>
  steps.filter(({ ask }) => ask.kind === "player").map(({ value }) => value);

/** @param {string} [typed] */
export const typedNumber = (typed = "") => (/\d/.test(typed) ? Number(typed) || 0 : undefined);

/** @type {(draft: Draft) => Draft} Takes what has been typed or ticked so far as the answer. */
export function settled({ given, at, typed, picked }) {
  const value = typedNumber(typed) ?? picked;
  return { given: at && value !== undefined ? { ...given, [at]: value } : given };
}

/** @type {(match: Match, index: number) => Match} */
export function withSettledDraft(match, index) {
  const { draft } = match.pages[index];
  return withPage(match, index, { draft: draft && settled(draft) });
}

/** @type {(asks: Ask[], given: Draft["given"]) => Step[]} */
export function stepsOf(asks, given) {
  /** @type {Step[]} */
  const steps = [];
  for (const ask of asks) {
    const { field, kind, choices, only_at } = ask;
    if (kind === "instead") continue;
    if (only_at && !steps.some(({ side, value }) => side && only_at.includes(value))) continue;
    if (kind === "figures") steps.push(...figureSteps(ask, given));
    else if (kind !== "piles")
      steps.push({ key: field, ask, value: ifStillValid(ask, given[field], steps) });
    else {
      for (const card of choices.map((choice) => cardOf(String(choice)))) {
        steps.push({ key: keyOf(ask, card), ask, card, value: given[keyOf(ask, card)] });
      }
    }
  }
  return steps;
}

/** @type {(steps: Step[], draft: Draft) => Step | undefined} */
export const currentStep = (steps, { at }) =>
  steps.find(({ key }) => key === at) ?? steps.find(({ value }) => value === undefined);

/**
 * The hand's fields for these steps. A side's figure or cards are keyed by its first player.
 * @param {Step[]} steps
 */
export function fieldsOf(steps) {
  /** @type {Hand} */
  const hand = {};
  for (const { ask, side, card, value } of steps) {
    const earlier = new Map(Object.entries(hand[ask.field] ?? {}));
    if (side) earlier.set(side[0], value);
    else if (card) earlier.set(value[0], [...(earlier.get(value[0]) ?? []), card]);
    if (value !== null) hand[ask.field] = side || card ? Object.fromEntries(earlier) : value;
  }
  return hand;
}

/**
 * The answers behind a recorded result, so that a correction need change only what is wrong.
 * @type {(asks: Ask[], hand: Hand) => Draft["given"]}
 */
export function answersIn(asks, hand) {
  /** @type {Draft["given"]} */
  const given = {};
  for (const ask of asks.filter(({ field }) => field in hand)) {
    const [{ field, kind, sides = [] }, shares] = [ask, new Map(Object.entries(hand[ask.field]))];
    if (kind === "figures") {
      const counts = sides.map((side) => sum(side.map((name) => shares.get(name) ?? 0)));
      const hasFigure = sides.map((side) => side.some((name) => shares.has(name)));
      // Leave the last figure to be worked out, so that it follows a change to another figure.
      const addsUp =
        sum(counts) === ask.tally?.total && !ask.tally.may_fall_short && hasFigure.every(Boolean);
      for (const [i, side] of sides.slice(0, addsUp ? -1 : undefined).entries()) {
        if (hasFigure[i]) given[keyOf(ask, side[0])] = counts[i];
      }
    } else if (kind === "piles") {
      for (const side of sides) {
        for (const card of side.flatMap((name) => shares.get(name) ?? []))
          given[keyOf(ask, card)] = side;
      }
    } else given[field] = hand[field];
  }
  return given;
}
