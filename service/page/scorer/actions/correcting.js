// Actions that correct a hand, and a director's decisions: penalties, misdeals and awards.

import { editMatch } from "../state/editing.js";
import {
  atTable,
  finishPage,
  lastIndex,
  movesOf,
  newPage,
  spliced,
  withFields,
  withPage,
} from "../state/match.js";
import { cardOf } from "../state/moves.js";

/** @import { Adjustment, HandVerdict, Repair } from "#api" */
/** @import { Hand, Match } from "../state/match.js" */
/** @import { Move } from "../state/moves.js" */

/**
 * Sets a hand's moves. Those from index `from` on are checked again, as their captures may change.
 * @type {(match: Match, index: number, moves: Move[], from: number) => Match}
 */
function withMoves(match, index, moves, from) {
  const checked = moves.slice(0, Math.min(from, match.pages[index].hand.moves?.length ?? 0));
  const shorter = withFields(match, index, { moves: checked.length > 0 ? checked : undefined });
  return withPage(shorter, index, { waiting: moves.slice(checked.length) });
}

/**
 * Replaces a move. With `swapWith`, the move at that index gets the card that was replaced.
 * @type {(index: number, moveIndex: number, move: Move, swapWith?: number) => void}
 */
export const changeMove = (index, moveIndex, move, swapWith) =>
  editMatch((match) => {
    const moves = movesOf(match.pages[index]);
    const changed = spliced(moves, moveIndex, 1, move);
    if (swapWith !== undefined) changed[swapWith] = cardOf(moves[moveIndex]);
    return withMoves(match, index, changed, Math.min(moveIndex, swapWith ?? moveIndex));
  });

/** @type {(index: number, moveIndex: number, move: Move) => void} */
export const insertMove = (index, moveIndex, move) =>
  editMatch((match) =>
    withMoves(match, index, spliced(movesOf(match.pages[index]), moveIndex, 0, move), moveIndex),
  );

/** @type {(index: number, moveIndex: number) => void} */
export const removeMove = (index, moveIndex) =>
  editMatch((match) =>
    withMoves(match, index, spliced(movesOf(match.pages[index]), moveIndex, 1), moveIndex),
  );

/** @type {(index: number, fields: Hand) => void} */
export const changeFields = (index, fields) =>
  editMatch((match) => {
    const changed = withFields(match, index, fields);
    return fields.layout ? withMoves(changed, index, movesOf(match.pages[index]), 0) : changed;
  });

/** @type {(index: number, repair: Repair) => void} */
export function makeRepair(index, { kind, hand }) {
  /** @param {any} cards A list of cards, or one string with spaces between them. */
  const asList = (cards) => (typeof cards === "string" ? cards.split(" ") : cards);
  const { dealer, leader, points, scores, side_points, players } = /** @type {Hand} */ (hand);
  const cards = { moves: asList(hand.moves), layout: asList(hand.layout) };
  const fields = { ...cards, dealer, leader, points, scores, side_points };
  editMatch((match) => withFields(match, index, kind === "seating" ? { players } : fields));
}

/** @type {(index: number, penalty: Adjustment) => void} */
export const penalise = (index, penalty) =>
  editMatch((match) => {
    const adjustments = [...(match.pages[index].hand.adjustments ?? []), penalty];
    return withFields(match, index, { adjustments });
  });

/** @param {number} index */
export const callMisdeal = (index) =>
  editMatch((match) => {
    const { out } = match.pages[index].hand;
    return finishPage(withFields(match, index, { misdeal: true }), index, newPage(out && { out }));
  });

/** @type {(index: number, awarded: Record<string, number>) => void} */
export const award = (index, awarded) =>
  editMatch((match) => finishPage(withFields(match, index, { awarded }), index));

/** @type {(index: number, nextVerdict?: HandVerdict) => void} */
export const removeHand = (index, nextVerdict) =>
  editMatch((match) => {
    const { players, dealer, trump } = match.pages[index].hand;
    const padded = index === lastIndex(match) ? finishPage(match, index) : match;
    const following = padded.pages[index + 1];
    // The following hand inherits the removed hand's players, dealer and trumps.
    const inherited = withFields(padded, index + 1, {
      players: players && atTable(padded, index + 1),
      ...(dealer && following.done && nextVerdict?.dealer && { dealer: nextVerdict.dealer }),
      ...(trump && trump === nextVerdict?.trump && { trump }),
      ...following.hand,
    });
    return { ...inherited, pages: spliced(inherited.pages, index, 1), correcting: undefined };
  });
