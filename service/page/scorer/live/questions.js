// Builds the questions (requests for a verdict, as JSON) about a match, and finds their answers.

import { state } from "../../app/store.js";
import { pagesInPlay, recordOf, seatingOf, withDecisions } from "../state/match.js";

/** @import { Hand, Match } from "../state/match.js" */

/** @type {(match: Match, hands: Hand[], detail?: string) => string} */
const question = (match, hands, detail = "summary") =>
  JSON.stringify({ detail, record: recordOf(match, hands) });

/** @type {(match: Match, count: number) => Hand[]} */
const firstHands = (match, count) =>
  withDecisions(
    match,
    match.pages.slice(0, count).map(({ hand }) => hand),
  );

/**
 * The index of the last page to check: the first with waiting cards, or else the last in play. The
 * service gives `next` only for a record's last hand.
 * @param {Match} match
 */
export function liveIndex(match) {
  const pages = pagesInPlay(match);
  const index = pages.findIndex(({ waiting }) => waiting.length > 0);
  return index < 0 ? pages.length - 1 : index;
}

/** @param {Match} match */
export const liveQuestion = (match) => question(match, firstHands(match, liveIndex(match) + 1));

/**
 * Asks about a hand as it was before its first card or its result.
 * @type {(match: Match, index: number) => string}
 */
export const openingQuestion = (match, index) =>
  question(match, [...firstHands(match, index), seatingOf(match.pages[index].hand)]);

/**
 * Asks about a result that has been entered, but not yet saved.
 * @type {(match: Match, index: number, result: Hand) => string}
 */
export const resultQuestion = (match, index, result) =>
  question(match, [
    ...firstHands(match, index),
    { ...seatingOf(match.pages[index].hand), ...result },
  ]);

/** @type {(match: Match, index: number) => string} */
export const fullQuestion = (match, index) => question(match, firstHands(match, index + 1), "full");

/**
 * Asks about a version of the match that a league has.
 * @type {(match: Match, players: string[], hands: Hand[]) => string}
 */
export const sharedQuestion = (match, players, hands) =>
  question({ ...match, players, pages: [] }, hands);

/** @param {string} asked */
export const answerTo = (asked) => state.scorer.answers.find(([key]) => key === asked)?.[1];
