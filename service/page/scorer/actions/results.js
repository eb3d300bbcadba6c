// Actions for entering a hand by its result.

import { lookUp } from "../live/checking.js";
import { formIn, rememberedForm } from "../live/forms.js";
import { openingQuestion } from "../live/questions.js";
import { answersIn, currentStep, fieldsOf, stepsOf } from "../live/result.js";
import { editMatch, editWithoutUndo } from "../state/editing.js";
import {
  cancelCorrecting,
  finishPage,
  seatingOf,
  startCorrecting,
  withPage,
} from "../state/match.js";

/** @import { Ask, HandVerdict } from "#api" */
/** @import { Form } from "../live/forms.js" */
/** @import { Step } from "../live/result.js" */
/** @import { Draft, Hand, Match } from "../state/match.js" */

/**
 * @typedef {{ index: number, form: Form, verdict?: HandVerdict, asks: Ask[], draft: Draft }} ResultEntry
 *   The result being entered.
 */

/** @type {(match: Match, index: number) => ResultEntry | null} Null until the form is known. */
export function resultEntry(match, index) {
  const [{ hand, draft }, verdict] = [
    match.pages[index],
    lookUp(openingQuestion(match, index))?.hands[index],
  ];
  const form = verdict?.next ? formIn(verdict.next) : rememberedForm(match, index);
  if (!form) return null;
  const asks = form.result.filter(({ field }) => !(field in seatingOf(hand)));
  return { index, form, verdict, asks, draft: draft ?? { given: answersIn(asks, hand) } };
}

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
 * @type {(entry: Pick<ResultEntry, "index" | "draft">, changes: Partial<Draft>) => void}
 */
export const editDraft = ({ index, draft }, changes) =>
  editWithoutUndo((match) => withPage(match, index, { draft: { ...draft, ...changes } }));

/** @param {number} [index] The hand to correct. Leave it out to stop correcting. */
export const correctResult = (index) =>
  editMatch((match) =>
    index === undefined
      ? cancelCorrecting(match)
      : withPage(startCorrecting(match, index), index, { draft: undefined }),
  );
