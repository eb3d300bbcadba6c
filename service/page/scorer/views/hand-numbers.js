// Numbers the hands. A redeal has the same number as the void hand that it replaces.

import { say } from "../../language.js";
import { state } from "../state/store.js";

/** @import { Match } from "../state/match.js" */

/** @type {(match: Match, index: number) => number} */
export function handNumber({ pages }, index) {
  const counted = pages
    .slice(0, index)
    .filter(({ hand }, i) => !hand.misdeal && state.standing?.hands[i]?.status !== "void");
  return counted.length + 1;
}

/** @type {(match: Match, index: number) => string} */
export const handName = (match, index) =>
  say("Hand {number}", { number: handNumber(match, index) });
