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

/** @type {(saved: Verdict, sheet: Verdict) => boolean} */
function isSameResult(saved, sheet) {
  const [first, second] = [playedIn(saved), playedIn(sheet)];
  const hasSameHands =
    first.length === second.length && first.every((hand, n) => isSameHand(hand, second[n]));
  return hasSameHands && isEqual(saved.totals, sheet.totals);
}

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
 * The ways to combine them, each with its label. A row normally stands for the hand of its number.
 * @type {(hands: Data[], saved: Verdict, sheet: Verdict, emptyRows: number) => [string, Kept][]}
 */
function waysToKeep(hands, saved, sheet, emptyRows) {
  const [before, after] = [hands.slice(0, emptyRows), hands.slice(emptyRows + sheet.hands.length)];
  const isCopied = playedIn(saved).every(
    (old, n) => sheet.hands[n] && isSameHand(old, sheet.hands[n]),
  );
  /** @type {[string, Kept][]} */
  const ways = [];
  if (before.length + after.length > 0)
    ways.push([say("Keep the saved hands whose rows are empty"), { before, after }]);
  // Or the table began again in the first row, with the hands that it hadn't saved.
  if (emptyRows === 0 && hands.length > 0 && !saved.ended && !isCopied)
    ways.push([say("Add the sheet’s hands after the saved ones"), { before: hands, after: [] }]);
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
  const [saved, written] = await Promise.all([judge(stored), judge(sheet)]);
  const hands = stored["hands"].slice(0, playedIn(saved).length);
  if (hands.length === 0 && !stored["totals"]) return NONE_KEPT;
  if (emptyRows === 0 && isSameResult(saved, written)) return "same";
  const mayKeep = isEqual(stored["players"], sheet["players"]) && written.hands.length > 0;
  /** @type {[string, Kept][]} */
  const ways = [[say("Use only the sheet"), NONE_KEPT]];
  if (mayKeep)
    ways[emptyRows ? "unshift" : "push"](...waysToKeep(hands, saved, written, emptyRows));
  const outcomes = await Promise.all(ways.map(([, kept]) => judge(withKept(sheet, kept))));
  const advice = [
    el("p", named(name)),
    summaryView(say("In the league"), saved),
    ways.map(([label], n) => summaryView(label, outcomes[n])),
    hint(
      say(
        "These totals leave out the director’s decisions. The present version will stay in the history.",
      ),
    ),
  ];
  const choices = Object.fromEntries(ways.map(([label]) => [label, label]));
  const answer = await ask(say("This table already has a result"), advice, {
    ...choices,
    "": say("Cancel"),
  });
  return ways.find(([label]) => label === answer)?.[1] ?? null;
}
