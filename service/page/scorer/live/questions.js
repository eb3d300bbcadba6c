// What the service is asked about a match, and its answers. A question is its own key.

import { pagesInPlay, recordOf, seatingOf } from "../state/match.js";
import { state } from "../state/store.js";

/** @import { Hand, Match } from "../state/match.js" */

/** @type {(match: Match, hands: Hand[], detail?: string) => string} */
const question = (match, hands, detail = "summary") =>
  JSON.stringify({ detail, record: recordOf(match, hands) });

/** @type {(match: Match, count: number) => Hand[]} */
const firstHands = (match, count) => match.pages.slice(0, count).map(({ hand }) => hand);

/**
 * The last page to be asked about. Only a record's last hand has a `next`, so it is the first
 * whose cards are waiting, if any are.
 * @param {Match} match
 */
export function livePlace(match) {
  const pages = pagesInPlay(match);
  const place = pages.findIndex(({ waiting }) => waiting.length > 0);
  return place < 0 ? pages.length - 1 : place;
}

/** @param {Match} match */
export const liveQuestion = (match) => question(match, firstHands(match, livePlace(match) + 1));

/**
 * Of a hand as it was before its first card or its result.
 * @type {(match: Match, place: number) => string}
 */
export const openingQuestion = (match, place) =>
  question(match, [...firstHands(match, place), seatingOf(match.pages[place].hand)]);

/**
 * Of a hand with its tricks and its repairs.
 * @type {(match: Match, place: number) => string}
 */
export const fullQuestion = (match, place) => question(match, firstHands(match, place + 1), "full");

/** @param {string} asked */
export const answerTo = (asked) => state.answers.find(([one]) => one === asked)?.[1];
