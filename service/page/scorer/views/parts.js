// What several of the scorer's views share.

import { gameCalled } from "../../app/games.js";
import { say } from "../../app/language.js";
import { openPopup } from "../../app/popups.js";
import { state } from "../../app/store.js";

/** @import { Child } from "../../components/dom.js" */
/** @import { Match } from "../state/match.js" */

/** @type {(title: Child, draw: (match: Match) => Child) => void} Draws the match as it now is. */
export const openMatchPopup = (title, draw) =>
  openPopup(title, () => state.scorer.match && draw(state.scorer.match));

/** @param {Match} match */
export const gameTitle = ({ rules }) => gameCalled(rules.game)?.title ?? rules.name;

export const onlyInBrowser = () =>
  say(
    "Only this browser stores your matches, and Safari erases them after a week without a visit. Save the log to keep a match.",
  );

/** @type {(match: Match, index: number) => number} A redeal has its void hand's number. */
export function handNumber({ pages }, index) {
  const counted = pages
    .slice(0, index)
    .filter(({ hand }, i) => !hand.misdeal && state.scorer.standing?.hands[i]?.status !== "void");
  return counted.length + 1;
}

/** @type {(match: Match, index: number) => string} */
export const handName = (match, index) =>
  say("Hand {number}", { number: handNumber(match, index) });
