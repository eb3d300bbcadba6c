// Which moment of a replay each finding is about, and the cards that it points to.

import { sayIn } from "../../app/language.js";

/** @import { Finding, HandVerdict, Replay, Step, Verdict } from "#api" */
/** @import { Mark } from "../../components/cards.js" */
/** @import { Moment } from "./viewer.js" */

/**
 * @typedef {HandVerdict & { replay: Replay }} Replayed
 * @typedef {{ title: string, codes: string[], mark?: Mark }} Exhibit Cards shown as evidence.
 */

/**
 * Returns how many steps lead up to a finding, or null if the replay stops before it.
 * @type {(finding: Finding, replay: Replay) => number | null}
 */
export function stepsTo({ code, move, trick, turn, player }, { steps }) {
  const round = trick ?? turn;
  if (!move && !round) return code === "hand_unfinished" ? steps.length : 0;
  /** @param {Step} step */
  const isInRound = (step) => step.round === round && (!player || step.player === player);
  const index = steps.findLastIndex((step) =>
    move ? step.move === move : step.move && isInRound(step),
  );
  return index < 0 ? null : index + 1;
}

/** @type {(finding: Finding, replay: Replay) => number} */
const momentOf = (finding, replay) => stepsTo(finding, replay) ?? replay.steps.length;

/** @type {(finding: Finding, hand: HandVerdict) => hand is Replayed} */
const showsIn = (finding, hand) =>
  Boolean(hand.replay) && finding.hand === hand.number && finding.kind !== "mismatch";

/** @type {(verdict: Verdict, hand: Replayed, moment: number) => Finding[]} */
export const findingsAt = ({ findings }, hand, moment) =>
  findings.filter((item) => showsIn(item, hand) && momentOf(item, hand.replay) === moment);

/** @type {(verdict: Verdict, finding: Finding) => Moment | null} */
export function whereToWatch({ hands }, finding) {
  const hand = hands.findIndex((candidate) => showsIn(finding, candidate));
  const replay = hands[hand]?.replay;
  return replay ? { hand, moment: momentOf(finding, replay) } : null;
}

/** @type {(value: unknown) => any[]} */
const asList = (value) => (Array.isArray(value) ? value : []);

/**
 * Returns the groups of cards to show for a finding: the illegal card, and then the evidence.
 * @type {(finding: Finding) => Exhibit[]}
 */
export function exhibits({ kind, card, legal = [], doubtful, params }) {
  const played = card ?? params["played"];
  // Skip a choice of trumps, whose "played" parameter is a suit's letter and not a card.
  if (kind !== "illegal" || typeof played !== "string" || played.length < 2) return [];
  // Where the stock is unknown, the revoke may have been in an earlier trick.
  const mayBeEarlier = asList(params["earlier"]).length > 0;
  const mark = doubtful || mayBeEarlier ? "doubtful" : "illegal";
  const isCapture = typeof params["count"] === "number";
  const hasChoice = legal.length > Number(params["count"]);
  const duty = hasChoice
    ? sayIn("beside some cards", "Had to take one of")
    : sayIn("beside some cards", "Had to take");
  const title = mayBeEarlier
    ? sayIn("beside some cards", "This or an earlier play")
    : sayIn("beside some cards", "Played");
  const later = asList(params["later"]).map(({ card }) => card);
  /** @type {Exhibit[]} */
  const all = [
    { title, codes: [played], mark },
    { title: sayIn("beside some cards", "Took"), codes: asList(params["taken"]), mark },
    isCapture
      ? { title: duty, codes: legal, mark: "needed" }
      : { title: sayIn("beside some cards", "Legal instead"), codes: legal, mark: "legal" },
    { title: sayIn("beside some cards", "Held"), codes: asList(params["dealt"]), mark: "legal" },
    { title: sayIn("beside some cards", "Had later"), codes: later },
  ];
  return all.filter(({ codes }) => codes.length > 0);
}
