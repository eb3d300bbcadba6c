// Putting a hand right, and what a director may decide about it.

import {
  atTable,
  lastPlace,
  movesOf,
  newPage,
  turned,
  withFields,
  withPage,
} from "../state/match.js";
import { cardOf } from "../state/moves.js";
import { step } from "../state/store.js";

/**
 * @import { Adjustment, HandVerdict, Repair } from "#api"
 * @import { Hand, Match } from "../state/match.js"
 * @import { Move } from "../state/moves.js"
 */

/**
 * The cards from a change on wait again, as what they took or declared may now be different.
 * @type {(match: Match, place: number, moves: Move[], from: number) => Match}
 */
function withMoves(match, place, moves, from) {
  const sure = moves.slice(0, Math.min(from, match.pages[place].hand.moves?.length ?? 0));
  const shorter = withFields(match, place, { moves: sure.length > 0 ? sure : undefined });
  return withPage(shorter, place, { waiting: moves.slice(sure.length) });
}

/**
 * With `swapWith`, that move's place gets the card that was here.
 * @type {(place: number, at: number, move: Move, swapWith?: number) => void}
 */
export const changeMove = (place, at, move, swapWith) =>
  step((match) => {
    const moves = movesOf(match.pages[place]);
    const changed = moves.with(at, move);
    if (swapWith !== undefined) changed[swapWith] = cardOf(moves[at]);
    return withMoves(match, place, changed, Math.min(at, swapWith ?? at));
  });

/** @type {(place: number, at: number, move: Move) => void} */
export const insertMove = (place, at, move) =>
  step((match) => withMoves(match, place, movesOf(match.pages[place]).toSpliced(at, 0, move), at));

/** @type {(place: number, at: number) => void} */
export const removeMove = (place, at) =>
  step((match) => withMoves(match, place, movesOf(match.pages[place]).toSpliced(at, 1), at));

/** @type {(place: number, fields: Hand) => void} */
export const changeFields = (place, fields) =>
  step((match) => {
    const changed = withFields(match, place, fields);
    return fields.layout ? withMoves(changed, place, movesOf(match.pages[place]), 0) : changed;
  });

/** @type {(place: number, repair: Repair) => void} */
export function makeRepair(place, { hand }) {
  /** @param {any} cards One text, or already a list. */
  const listed = (cards) => (typeof cards === "string" ? cards.split(" ") : cards);
  const [dealer, leader] = [hand.dealer ?? undefined, hand.leader ?? undefined];
  const cards = { moves: listed(hand.moves), layout: listed(hand.layout) };
  step((match) => withFields(match, place, { ...cards, dealer, leader }));
}

/** @type {(place: number, penalty: Adjustment) => void} */
export const penalise = (place, penalty) =>
  step((match) => {
    const adjustments = [...(match.pages[place].hand.adjustments ?? []), penalty];
    return withFields(match, place, { adjustments });
  });

/** @param {number} place */
export const callMisdeal = (place) =>
  step((match) => {
    const { out } = match.pages[place].hand;
    return turned(withFields(match, place, { misdeal: true }), place, newPage(out && { out }));
  });

/** @type {(place: number, awarded: Record<string, number>) => void} */
export const award = (place, awarded) =>
  step((match) => turned(withFields(match, place, { awarded }), place));

/**
 * @param {number} place
 * @param {HandVerdict} [after] The hand after it.
 */
export const removeHand = (place, after) =>
  step((match) => {
    const { players, dealer, trump } = match.pages[place].hand;
    const padded = place === lastPlace(match) ? turned(match, place) : match;
    const following = padded.pages[place + 1];
    // What it said of the table still holds.
    const handedOn = withFields(padded, place + 1, {
      players: players && atTable(padded, place + 1),
      ...(dealer && following.done && after?.dealer && { dealer: after.dealer }),
      ...(trump && trump === after?.trump && { trump }),
      ...following.hand,
    });
    return { ...handedOn, pages: handedOn.pages.toSpliced(place, 1), correcting: undefined };
  });
