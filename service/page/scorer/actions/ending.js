// Ends a match early, and confirms its totals.
// A hand that was entered but not saved is never left out without asking.

import { say } from "../../app/language.js";
import { ask } from "../../app/popups.js";
import { change, state } from "../../app/store.js";
import { sentences } from "../../components/words.js";
import { PageError } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { sync } from "../league/saving.js";
import { currentStep, fieldsOf, settled, stepsOf } from "../live/result.js";
import { editMatch } from "../state/editing.js";
import { isBegun, isOver, lastIndex, seatingOf, withFields, withPage } from "../state/match.js";
import { uploadOf } from "../state/uploads.js";
import { handNumber } from "../views/parts.js";
import { correctResult, resultEntry, saveResult } from "./results.js";

/** @import { Match } from "../state/match.js" */

/** @param {boolean} stopped */
export const setStopped = (stopped) =>
  editMatch((match) => ({ ...match, stopped, correcting: undefined }));

/** @param {Match} match Typed figures stay, for playing on. A penalty moves to the hand before. */
function withoutLastHand(match) {
  const index = lastIndex(match);
  const { adjustments = [], ...seating } = seatingOf(match.pages[index].hand);
  const emptied = withPage(match, index, { hand: seating, waiting: [] });
  if (adjustments.length === 0) return emptied;
  const before = Math.max(0, index - 1);
  const all = [...(emptied.pages[before].hand.adjustments ?? []), ...adjustments];
  return withFields(emptied, before, { adjustments: all });
}

/** @type {(match: Match) => Promise<void>} */
export async function endMatch(match) {
  const index = match.correcting ?? lastIndex(match);
  const [page, entry] = [match.pages[index], resultEntry(match, index)];
  const { given } = settled(page.draft ?? { given: {} });
  const hasEntries = Object.keys(given).length > 0 || (!page.done && isBegun(page));
  const steps = entry && hasEntries ? stepsOf(entry.asks, given) : [];
  const isWhole = steps.length > 0 && !currentStep(steps, { given });
  const number = handNumber(match, index);
  const question = isWhole
    ? say("Hand {number} isn’t saved yet", { number })
    : say("Hand {number} isn’t finished", { number });
  const choices = {
    ...(isWhole && { save: say("Save it and end") }),
    drop: say("End without it"),
    "": say("Cancel"),
  };
  const choice = hasEntries
    ? await ask(question, say("You can undo this afterwards."), choices)
    : "drop";
  if (choice === "save" && entry) saveResult(entry, fieldsOf(steps));
  else if (choice && page.done) correctResult();
  const latest = choice && state.scorer.match;
  if (!latest) return;
  // After a correction, the hand in play may have entries of its own.
  if (page.done) return isOver(latest) ? undefined : endMatch(latest);
  return editMatch((current) => ({
    ...withoutLastHand(current),
    stopped: true,
    correcting: undefined,
  }));
}

/** @type {(match: Match, totals: Record<string, number>) => Promise<void>} */
export async function confirmTotals({ id }, totals) {
  const upload = uploadOf(id);
  if (!upload) return;
  try {
    await leagues.confirm(upload, upload.name, totals);
    change({ message: "" });
  } catch (error) {
    if (!(error instanceof PageError)) throw error;
    change({ message: sentences(say("The totals weren’t confirmed."), error.shown.advice) });
  }
  await sync(id);
}
