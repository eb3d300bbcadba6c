// Asks what becomes of a table's saved hands when its sheet comes in.

import { say, sayPlural } from "../../app/language.js";
import { ask } from "../../app/popups.js";
import { el, hint } from "../../components/dom.js";
import { COMMA, joined, labelled, named, signed } from "../../components/words.js";

/** @import { Verdict } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { Data } from "../saving.js" */

/** @typedef {{ before: Data[], after: Data[] }} Kept The saved hands round the sheet's. */

const NONE_KEPT = { before: [], after: [] };

/** @type {(record: Data, kept: Kept) => Data} */
export const withKept = (record, { before, after }) => ({
  ...record,
  hands: [...before, ...record["hands"], ...after],
});

/** @param {Verdict} verdict */
const playedIn = ({ hands }) => hands.filter(({ status }) => status !== "in_progress");

/** @type {(a: unknown, b: unknown) => boolean} */
const isEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(a: Verdict["hands"][number], b: Verdict["hands"][number]) => boolean} */
const isSameHand = (a, b) =>
  Boolean(a.scores) && isEqual(a.scores, b.scores) && (!a.points || isEqual(a.points, b.points));

/** @type {(saved: Verdict, sheet: Verdict, start: number) => boolean} As far as both have hands. */
const agreeFrom = (saved, sheet, start) =>
  playedIn(saved)
    .slice(start, start + sheet.hands.length)
    .every((hand, n) => isSameHand(hand, sheet.hands[n]));

/** @param {Data} record */
const withoutPenalties = (record) => ({
  ...record,
  hands: record["hands"].map((/** @type {Data} */ hand) => ({ ...hand, adjustments: undefined })),
});

/** @type {(label: string, verdict: Verdict) => Child} */
function summaryView(label, verdict) {
  const count = playedIn(verdict).length;
  const length = count
    ? sayPlural("{count} hand", "{count} hands", count, { count })
    : say("Only totals");
  const totals = Object.entries(verdict.totals).map(([name, n]) => [
    named(name),
    `\u00a0${signed(n)}`,
  ]);
  return el("p", el("b", labelled(label, length)), el("br"), joined(totals, COMMA));
}

/**
 * How many saved hands come before the sheet's first. A row normally stands for the hand of its
 * number, but a table may begin in the first row with a later hand that is saved already.
 * @type {(saved: Verdict, sheet: Verdict, emptyRows: number) => number}
 */
function startOf(saved, sheet, emptyRows) {
  if (emptyRows > 0) return emptyRows;
  const hands = playedIn(saved);
  // A hand that differs counts against a start, but may be a correction.
  const fits = hands.map((_, start) =>
    hands
      .slice(start, start + sheet.hands.length)
      .reduce((fit, hand, n) => fit + (isSameHand(hand, sheet.hands[n]) ? 2 : -1), 0),
  );
  const best = Math.max(0, ...fits);
  return best > 0 ? fits.indexOf(best) : 0;
}

/**
 * The ways to combine them, each with its label, and the likeliest first.
 * @type {(hands: Data[], saved: Verdict, sheet: Verdict, emptyRows: number) => [string, Kept][]}
 */
function waysToKeep(hands, saved, sheet, emptyRows) {
  const start = startOf(saved, sheet, emptyRows);
  const [before, after] = [hands.slice(0, start), hands.slice(start + sheet.hands.length)];
  const isCopied = agreeFrom(saved, sheet, 0) && sheet.hands.length >= hands.length;
  /** @type {[string, Kept][]} */
  const ways = [];
  if (emptyRows === 0 && hands.length > 0 && !saved.ended && !isCopied)
    ways.push([say("Add the sheet’s hands after the saved ones"), { before: hands, after: [] }]);
  if (before.length + after.length > 0) {
    const label = say("Keep the saved hands that aren’t on the sheet");
    ways[start > 0 ? "unshift" : "push"]([label, { before, after }]);
  }
  return ways;
}

/**
 * Resolves to "same" if the sheet adds nothing, or to null on Cancel.
 * @param {{ name: string, stored: Data, sheet: Data, emptyRows: number }} match `emptyRows` counts
 *   the rows before the sheet's first hand.
 * @param {(record: Data) => Promise<Verdict>} judge
 * @returns {Promise<Kept | "same" | null>}
 */
export async function askWhatToKeep({ name, stored, sheet, emptyRows }, judge) {
  const [saved, written] = await Promise.all([stored, sheet].map(withoutPenalties).map(judge));
  const hands = stored["hands"].slice(0, playedIn(saved).length);
  if (hands.length === 0 && !stored["totals"]) return NONE_KEPT;
  const mayKeep = isEqual(stored["players"], sheet["players"]) && written.hands.length > 0;
  const start = startOf(saved, written, emptyRows);
  const endsAlike =
    start + written.hands.length === hands.length && agreeFrom(saved, written, start);
  const isSaved = start ? mayKeep && saved.ended : isEqual(saved.totals, written.totals);
  if (endsAlike && isSaved) {
    const kept = { before: hands.slice(0, start), after: [] };
    const [old, now] = await Promise.all([stored, withKept(sheet, kept)].map(judge));
    return isEqual(old.totals, now.totals) ? "same" : kept; // only a penalty can differ
  }
  const ways = mayKeep ? waysToKeep(hands, saved, written, emptyRows) : [];
  ways.push([say("Use only the sheet"), NONE_KEPT]);
  const outcomes = ways.map(([, kept]) => judge(withoutPenalties(withKept(sheet, kept))));
  const advice = [
    el("p", named(name)),
    summaryView(say("In the league"), saved),
    (await Promise.all(outcomes)).map((verdict, n) => summaryView(ways[n][0], verdict)),
    hint(say("These totals leave out penalties. The present version will stay in the history.")),
  ];
  const choices = {
    ...Object.fromEntries(ways.map(([label]) => [label, label])),
    "": say("Cancel"),
  };
  const answer = await ask(say("This table already has a result"), advice, choices);
  return ways.find(([label]) => label === answer)?.[1] ?? null;
}
