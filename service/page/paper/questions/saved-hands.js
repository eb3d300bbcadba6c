// Asks what becomes of a table's saved hands when its sheet comes in.

import { say, sayPlural } from "../../app/language.js";
import { ask } from "../../app/popups.js";
import { el, hint } from "../../components/dom.js";
import { COMMA, joined, labelled, named, signed } from "../../components/words.js";
import {
  agreement,
  isEqual,
  notOnSheet,
  numbered,
  withKept,
  withoutMisdeals,
} from "../lining-up.js";

/** @import { Verdict } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { Kept } from "../lining-up.js" */
/** @import { Data } from "../saving.js" */

/** @typedef {{ label: string, kept: Kept }} Way A way to combine the sheet and the saved hands. */

/** @param {Verdict} verdict */
const playedIn = ({ hands }) => hands.filter(({ status }) => status !== "in_progress");

/** @param {Data} record */
const withoutPenalties = (record) => ({
  ...record,
  hands: record["hands"].map((/** @type {Data} */ hand) => ({ ...hand, adjustments: undefined })),
});

/** @param {Verdict} verdict */
const isTooLong = ({ findings }) => findings.some(({ code }) => code === "hand_after_match_end");

/** @type {(label: string, verdict: Verdict) => Child} */
function summaryView(label, verdict) {
  const count = withoutMisdeals(playedIn(verdict)).length;
  const length = verdict.hands.length
    ? sayPlural("{count} hand", "{count} hands", count, { count })
    : say("Only totals");
  const totals = Object.entries(verdict.totals).map(([name, n]) => [
    named(name),
    `\u00a0${signed(n)}`,
  ]);
  return el("p", el("b", labelled(label, length)), el("br"), joined(totals, COMMA));
}

/**
 * Shows what each way gives. Those that fit the match's length come first.
 * @type {(name: string, saved: Verdict, ways: Way[], judge: (kept: Kept) => Promise<Verdict>) => Promise<Kept | null>}
 */
async function askWhichWay(name, saved, ways, judge) {
  const outcomes = await Promise.all(
    ways.map(async (way) => ({ ...way, verdict: await judge(way.kept) })),
  );
  outcomes.sort((a, b) => Number(isTooLong(a.verdict)) - Number(isTooLong(b.verdict)));
  const advice = [
    el("p", named(name)),
    summaryView(say("In the league"), saved),
    outcomes.map(({ label, verdict }) => summaryView(label, verdict)),
    hint(
      say("Hands are added up here without penalties. The present version stays in the history."),
    ),
  ];
  const choices = {
    ...Object.fromEntries(outcomes.map(({ label }) => [label, label])),
    "": say("Cancel"),
  };
  const answer = await ask(say("This table already has a result"), advice, choices);
  return ways.find(({ label }) => label === answer)?.kept ?? null;
}

/**
 * Resolves to "same" if the sheet adds nothing, or to null on Cancel.
 * @param {{ name: string, stored: Data, sheet: Data, emptyRowsAbove: number[] }} match
 * @param {(record: Data) => Promise<Verdict>} judge
 * @returns {Promise<Kept | "same" | null>}
 */
export async function askWhatToKeep({ name, stored, sheet, emptyRowsAbove }, judge) {
  const [saved, written] = await Promise.all([stored, sheet].map(withoutPenalties).map(judge));
  const played = playedIn(saved);
  if (played.length === 0 && !stored["totals"]) return [];
  const hands = /** @type {Data[]} */ (stored["hands"].slice(0, played.length));
  const onSheet = numbered(played, written.hands, emptyRowsAbove);
  const [others, agrees] = [notOnSheet(hands, played, onSheet), agreement(played, onSheet)];
  const mayKeep = isEqual(stored["players"], sheet["players"]) && onSheet.length > 0;

  // Until the match has ended, a row that repeats a saved hand may also be a new hand.
  const isSaved = others.length ? mayKeep && saved.ended : isEqual(saved.totals, written.totals);
  if (isSaved && agrees.every(Boolean) && onSheet.at(-1)?.number === played.at(-1)?.number) {
    const [old, now] = await Promise.all([stored, withKept(sheet, others)].map(judge));
    return isEqual(old.totals, now.totals) ? "same" : others; // only a penalty can differ
  }

  /** @type {Way[]} */
  const ways = [];
  const isCopy = others.length === 0 && !agrees.includes(false);
  if (mayKeep && emptyRowsAbove[0] === 0 && hands.length > 0 && !saved.ended && !isCopy) {
    const kept = hands.map((hand) => ({ hand, place: 0 }));
    ways.push({ label: say("Add the sheet’s hands after the saved ones"), kept });
  }
  if (mayKeep && others.length > 0) {
    const label = say("Keep the saved hands that aren’t on the sheet");
    ways[others[0].place < onSheet.length ? "unshift" : "push"]({ label, kept: others });
  }
  ways.push({ label: say("Use only the sheet"), kept: [] });
  return askWhichWay(name, saved, ways, (kept) => judge(withoutPenalties(withKept(sheet, kept))));
}
