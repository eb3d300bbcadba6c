// Actions for entering a hand by its result.

import { currentStep, fieldsOf, stepsOf } from "../live/result.js";
import { finishPage, seatingOf, withPage } from "../state/match.js";
import { editMatch, editWithoutUndo } from "../state/store.js";

/**
 * @import { Ask } from "#api"
 * @import { Step } from "../live/result.js"
 * @import { Draft, Hand, Match } from "../state/match.js"
 * @typedef {{ index: number, asks: Ask[], draft: Draft }} ResultEntry The result being entered.
 */

/** @type {(match: Match, index: number, fields: Hand) => Match} */
function withResult(match, index, fields) {
  const { hand } = match.pages[index];
  const scored = withPage(match, index, { hand: { ...seatingOf(hand), ...fields }, waiting: [] });
  return { ...finishPage(scored, index), correcting: undefined };
}

/** @type {(entry: ResultEntry, fields?: Hand) => void} */
export const saveResult = ({ index, asks, draft }, fields = fieldsOf(stepsOf(asks, draft.given))) =>
  editMatch((match) => withResult(match, index, fields));

/** @type {(entry: ResultEntry, due: Step, value: unknown) => void} */
export const answerStep = ({ index, asks, draft }, due, value) =>
  editMatch((match) => {
    const given = { ...draft.given, [due.key]: value };
    const steps = stepsOf(asks, given);
    // The last answer saves the hand, but the user must first review figures or a correction.
    const isLast = steps.at(-1)?.key === due.key;
    const isDone = isLast && !due.side && !currentStep(steps, { given });
    if (isDone && match.correcting === undefined) return withResult(match, index, fieldsOf(steps));
    return withPage(match, index, { draft: { given } });
  });

/**
 * Records a typed digit, a ticked name or a return to an earlier step. It adds no undo step.
 * @type {(entry: Omit<ResultEntry, "asks">, changes: Partial<Draft>) => void}
 */
export const editDraft = ({ index, draft }, changes) =>
  editWithoutUndo((match) => withPage(match, index, { draft: { ...draft, ...changes } }));

/** @param {number} [index] The hand to correct. Leave it out to stop correcting. */
export const correctResult = (index) =>
  editMatch((match) => {
    const edited = match.correcting ?? index;
    const clean = edited === undefined ? match : withPage(match, edited, { draft: undefined });
    return { ...clean, correcting: index };
  });
