// Keeping a hand by its result.

import { fieldsOf, stepDue, stepsOf } from "../live/result.js";
import { seatingOf, turned, withPage } from "../state/match.js";
import { step, touchUp } from "../state/store.js";

/**
 * @import { Ask } from "#api"
 * @import { Step } from "../live/result.js"
 * @import { Draft, Hand, Match } from "../state/match.js"
 * @typedef {{ place: number, asks: Ask[], draft: Draft }} Count The result that is on the screen.
 */

/** @type {(match: Match, place: number, fields: Hand) => Match} */
function withResult(match, place, fields) {
  const { hand } = match.pages[place];
  const counted = withPage(match, place, { hand: { ...seatingOf(hand), ...fields }, waiting: [] });
  return { ...turned(counted, place), correcting: undefined };
}

/** @type {(count: Count, fields?: Hand) => void} */
export const saveResult = ({ place, asks, draft }, fields = fieldsOf(stepsOf(asks, draft.given))) =>
  step((match) => withResult(match, place, fields));

/** @type {(count: Count, due: Step, value: unknown) => void} */
export const give = ({ place, asks, draft }, due, value) =>
  step((match) => {
    const given = { ...draft.given, [due.key]: value };
    const steps = stepsOf(asks, given);
    // A figure that was filled in, or a correction, is looked over before it is saved.
    const isLast = steps.at(-1)?.key === due.key;
    const isWhole = isLast && !due.side && !stepDue(steps, { given });
    if (isWhole && match.correcting === undefined) return withResult(match, place, fieldsOf(steps));
    return withPage(match, place, { draft: { given } });
  });

/**
 * A digit, a name ticked, or a step gone back to.
 * @type {(count: Omit<Count, "asks">, parts: Partial<Draft>) => void}
 */
export const jot = ({ place, draft }, parts) =>
  touchUp((match) => withPage(match, place, { draft: { ...draft, ...parts } }));

/**
 * With no page, it stops.
 * @param {number} [place]
 */
export const correctResult = (place) =>
  step((match) => {
    const left = match.correcting ?? place;
    const clean = left === undefined ? match : withPage(match, left, { draft: undefined });
    return { ...clean, correcting: place };
  });
