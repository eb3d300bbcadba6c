// Actions for entering a hand card by card.

import { recordMoves } from "../live/advancing.js";
import { rememberedForm } from "../live/forms.js";
import { isPlayedOut } from "../live/position.js";
import { withSettledDraft } from "../live/result.js";
import { editMatch } from "../state/editing.js";
import { finishPage, lastIndex, withFields, withPage } from "../state/match.js";

/** @import { Ask } from "#api" */
/** @import { Match } from "../state/match.js" */
/** @import { Move } from "../state/moves.js" */

/**
 * Shows the card at once. It is recorded when the service says that it needs no more details.
 * @param {Move} move
 */
export const play = (move) =>
  editMatch((match) => {
    const index = lastIndex(match);
    const played = withPage(match, index, { waiting: [...match.pages[index].waiting, move] });
    const form = rememberedForm(match, index);
    return form && isPlayedOut(played.pages[index], form) ? finishPage(played, index) : played;
  });

/** @type {(index: number, move: Move) => void} */
export const chooseMove = (index, move) => editMatch((match) => recordMoves(match, index, [move]));

/** @type {(index: number, ask: Ask, choice: unknown) => void} */
export const answerAsk = (index, { field, append }, choice) =>
  editMatch((match) => {
    const earlier = match.pages[index].hand[field] ?? [];
    const answered = withFields(match, index, { [field]: append ? [...earlier, choice] : choice });
    return withSettledDraft(answered, index);
  });

/** @param {Match["way"]} way */
export const setEntryMode = (way) =>
  editMatch((match) => ({ ...withSettledDraft(match, lastIndex(match)), way }));
