// A hand's number, which a redeal shares with the hand that was void.

import { state } from "../state/store.js";

/** @import { Match } from "../state/match.js" */

/** @type {(match: Match, place: number) => string} */
export function handName({ pages }, place) {
  const counted = pages
    .slice(0, place)
    .filter(({ hand }, at) => !hand.misdeal && state.standing?.hands[at]?.status !== "void");
  return `Hand ${counted.length + 1}`;
}
