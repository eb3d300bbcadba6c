// Which moment of a replay each finding is about, and the cards that it points to.

/**
 * @import { Finding, HandVerdict, Replay, Verdict } from "#api"
 * @import { Mark } from "../cards.js"
 * @typedef {HandVerdict & { replay: Replay }} Replayed
 * @typedef {{ title: string, codes: string[], mark?: Mark }} Exhibit
 */

/** @param {Verdict} verdict */
export const replayed = ({ hands }) =>
  hands.filter(/** @returns {hand is Replayed} */ (hand) => Boolean(hand.replay));

/**
 * How many steps lead up to a finding. A contradiction stops the replay, so it is at the end.
 * @type {(finding: Finding, replay: Replay) => number}
 */
function momentOf({ code, move, trick, player }, { steps }) {
  if (!move && !trick) return code === "hand_unfinished" ? steps.length : 0;
  const place = move
    ? steps.findIndex((step) => step.move === move)
    : steps.findLastIndex((step) => step.round === trick && step.player === player && step.move);
  return place < 0 ? steps.length : place + 1;
}

/** @type {(finding: Finding, hand: Replayed) => boolean} */
const showsIn = (finding, hand) => finding.hand === hand.number && finding.kind !== "mismatch";

/** @type {(verdict: Verdict, hand: Replayed, moment: number) => Finding[]} */
export const findingsAt = ({ findings }, hand, moment) =>
  findings.filter((one) => showsIn(one, hand) && momentOf(one, hand.replay) === moment);

/** @type {(verdict: Verdict, finding: Finding) => { hand: number, moment: number } | null} */
export function whereToWatch(verdict, finding) {
  const hands = replayed(verdict);
  const hand = hands.findIndex((one) => showsIn(finding, one));
  return hand < 0 ? null : { hand, moment: momentOf(finding, hands[hand].replay) };
}

/** @type {(value: unknown) => any[]} */
const asList = (value) => (Array.isArray(value) ? value : []);

/**
 * The card at fault, and then what shows it to be.
 * @param {Finding} finding
 * @returns {Exhibit[]}
 */
export function exhibits({ kind, card, legal = [], doubtful, params }) {
  const played = card ?? params["played"];
  // Trumps are "played" too, and are a single letter.
  if (kind !== "illegal" || typeof played !== "string" || played.length < 2) return [];
  // Where the stock is unknown, the revoke may have been in an earlier trick.
  const isSure = !doubtful && asList(params["earlier"]).length === 0;
  const isCapture = typeof params["count"] === "number";
  const oneOf = legal.length > Number(params["count"]) ? " one of" : "";
  /** @type {Exhibit[]} */
  const all = [
    { title: "Played", codes: [played], mark: isSure ? "illegal" : "doubtful" },
    isCapture
      ? { title: `Had to take${oneOf}`, codes: legal, mark: "needed" }
      : { title: "Legal instead", codes: legal, mark: "legal" },
    { title: "Still held", codes: asList(params["dealt"]), mark: "legal" },
    { title: "Had later", codes: asList(params["later"]).map(({ card }) => card) },
  ];
  return all.filter(({ codes }) => codes.length > 0);
}
