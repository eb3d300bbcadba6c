// The table of scores. Every change to a total has a figure, so that each column adds up by eye.

import { say, sayIn } from "../app/language.js";
import { el } from "../components/dom.js";
import { table } from "../components/table.js";
import { named, plusOrMinus, signed } from "../components/words.js";
import { roleOf } from "./contract.js";

/** @import { HandVerdict, Verdict } from "#api" */
/** @import { Child, View } from "../components/dom.js" */
/** @import { Row } from "../components/table.js" */

/** @typedef {Pick<Verdict, "players" | "hands" | "opening_totals" | "totals" | "winners" | "findings">} Scores */

/** @type {Record<string, string | undefined>} */
export const HAND_STATUSES = {
  in_progress: sayIn("in a score sheet", "in progress"),
  unscorable: sayIn("in a score sheet", "can’t be scored"),
  void: sayIn("in a score sheet", "void"),
};

/** @type {Record<string, string | undefined>} */
const ENTERED_BY = {
  table: sayIn("under a penalty: who entered it", "table’s"),
  director: sayIn("under a penalty: who entered it", "director’s"),
  house_rule: sayIn("under a penalty that the house rules give", "revoke"),
};

/**
 * Returns a player's total after the hand's scores and the given number of its adjustments.
 * @type {(hand: HandVerdict, player: string, adjustments?: number) => number}
 */
export const totalAfter = (hand, player, adjustments = 0) =>
  hand.adjustments
    .slice(adjustments)
    .filter((change) => change.counts_for.includes(player))
    .reduce((total, { points }) => total - points, hand.totals[player]);

/**
 * If scores belong to seats, a player who sat out gains what their seat did, shown in brackets.
 * @type {(hand: HandVerdict, player: string, gained: number) => Child}
 */
function scoreView(hand, player, gained) {
  if (hand.players.includes(player) || hand.scores?.[player])
    return hand.scores ? signed(gained) : "–";
  return gained
    ? `(${signed(gained)})`
    : el("i", sayIn("in the cell of a player who sits out", "out"));
}

/** @type {(hand: HandVerdict, heading: Child, players: string[], before: Verdict["totals"]) => Row[]} */
function rowsOf(hand, heading, players, before) {
  /** @type {(player: string, adjustments: number) => View} */
  const running = (player, adjustments) =>
    el("small", signed(totalAfter(hand, player, adjustments)));
  const scores = players.map((player) => [
    scoreView(hand, player, totalAfter(hand, player) - before[player]),
    running(player, 0),
    roleOf(player, hand) && el("small.role", roleOf(player, hand)),
  ]);
  const adjustments = hand.adjustments.map(({ points, counts_for, by }, index) => {
    const cells = players.map(
      (player) => counts_for.includes(player) && [plusOrMinus(points), running(player, index + 1)],
    );
    const kind = el("small", points < 0 ? say("Penalty") : say("Bonus"));
    const label = [kind, by && el("small", ENTERED_BY[by])];
    return { kind: "adjustment", cells: [label, ...cells] };
  });
  const status = HAND_STATUSES[hand.status];
  return [{ cells: [[heading, status && el("small", status)], ...scores] }, ...adjustments];
}

/**
 * @param {Scores} scores
 * @param {(index: number) => Child} headingOf
 * @param {Row[]} [laterRows] For hands that have no verdict yet.
 */
export function scoreTable(scores, headingOf, laterRows = []) {
  const { players, hands, totals, winners, findings, opening_totals: opening } = scores;
  const rows = hands.flatMap((hand, index) =>
    rowsOf(hand, headingOf(index), players, hands[index - 1]?.totals ?? opening),
  );
  if (Object.values(opening).some(Boolean)) {
    const label = sayIn("totals brought forward", "Start");
    rows.unshift({ cells: [label, ...players.map((player) => signed(opening[player]))] });
  }
  const star = findings.some(({ doubt }) => doubt)
    ? sayIn("in a score sheet", "★ as written")
    : sayIn("in a score sheet", "★ winner");
  const sums = players.map((name) => [
    signed(totals[name]),
    winners.includes(name) && el("small", star),
  ]);
  const total = { kind: "total", cells: [sayIn("in a score sheet", "Total"), ...sums] };
  const header = [sayIn("in a score sheet", "Hand"), ...players.map(named)];
  return el("div.sheet", table(say("Score sheet"), header, [...rows, ...laterRows, total]));
}
