// A hand's number, which a redeal shares with the hand that was void.

import { say } from "../../language.js";
import { state } from "../state/store.js";

/** @import { Match } from "../state/match.js" */

/** @type {(match: Match, place: number) => number} */
export function handNumber({ pages }, place) {
  const counted = pages
    .slice(0, place)
    .filter(({ hand }, at) => !hand.misdeal && state.standing?.hands[at]?.status !== "void");
  return counted.length + 1;
}

/** @type {(match: Match, place: number) => string} */
export const handName = (match, place) =>
  say("Hand {number}", { number: handNumber(match, place) });
