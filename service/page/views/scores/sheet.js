// The score sheet. Every change to a total has a figure, so that each column adds up by eye.

import { say, sayIn } from "../../language.js";
import { face } from "../cards.js";
import { roleOf } from "../contract.js";
import { el, hint, panel } from "../dom.js";
import { fitted, table } from "../tables.js";
import { fillIn, named, sentences, signed } from "../words.js";
import { chart } from "./chart.js";
import { working } from "./working.js";

/**
 * @import { HandVerdict, Verdict } from "#api"
 * @import { Child } from "../dom.js"
 *
 * @typedef {object} Row
 * @property {string} kind
 * @property {string | number} heading
 * @property {string} [remark]
 * @property {(player: string) => Child} cell Returns false if the row isn't about the player.
 */

/** @type {Record<string, string | undefined>} */
const STATUSES = {
  in_progress: sayIn("in a score sheet", "in progress"),
  unscorable: sayIn("in a score sheet", "can’t be scored"),
  void: sayIn("in a score sheet", "void"),
};

/**
 * Returns a player's total after the hand's scores and the given number of its adjustments.
 * @type {(hand: HandVerdict, player: string, adjustments?: number) => number}
 */
const totalAfter = (hand, player, adjustments = 0) =>
  hand.adjustments
    .slice(adjustments)
    .filter((change) => change.counts_for.includes(player))
    .reduce((total, { points }) => total - points, hand.totals[player]);

/**
 * If scores belong to seats, a player who sat out gains what their seat did, shown in brackets.
 * @type {(hand: HandVerdict, player: string, gained: number) => Child}
 */
function scoreView(hand, player, gained) {
  if (hand.players.includes(player) || hand.scores?.[player]) {
    return hand.scores ? signed(gained) : "–";
  }
  return gained
    ? `(${signed(gained)})`
    : el("i", {}, sayIn("in the cell of a player who sits out", "out"));
}

/** @type {(hand: HandVerdict, before: Verdict["totals"]) => Row[]} */
function rowsOf(hand, before) {
  /** @type {(player: string, adjustments: number) => HTMLElement} */
  const running = (player, adjustments) =>
    el("small", {}, signed(totalAfter(hand, player, adjustments)));
  /** @type {Row} */
  const scores = {
    heading: hand.number,
    remark: STATUSES[hand.status],
    kind: "hand",
    cell: (player) => [
      scoreView(hand, player, totalAfter(hand, player) - before[player]),
      running(player, 0),
      roleOf(player, hand) && el("small", { class: "role" }, roleOf(player, hand)),
    ],
  };
  /** @type {Row[]} */
  const adjustments = hand.adjustments.map((change, index) => ({
    heading: "",
    remark: sayIn("in a score sheet", "adjusted"),
    kind: "adjustment",
    cell: (player) =>
      change.counts_for.includes(player) && [
        change.points > 0 && "+",
        signed(change.points),
        running(player, index + 1),
      ],
  }));
  return [scores, ...adjustments];
}

/** @type {(row: Row, players: string[]) => Child} */
function rowView({ kind, heading, remark, cell }, players) {
  const cells = players.map(cell);
  const head = el("th", { scope: "row" }, heading, remark && el("small", {}, remark));
  return (
    cells.some(Boolean) &&
    el(
      "tr",
      { class: kind },
      head,
      cells.map((content) => el("td", {}, content)),
    )
  );
}

/** @type {(action: string, hasCards: boolean) => string} */
function turnSentence(action, hasCards) {
  if (action === "bid") return say("{player} is next to bid.");
  if (action === "turn") {
    return hasCards
      ? say("{player} is next to turn a card: {cards}.")
      : say("{player} is next to turn a card.");
  }
  return hasCards ? say("{player} is next to play: {cards}.") : say("{player} is next to play.");
}

/** @param {HandVerdict} [hand] */
function whoseTurn(hand) {
  if (!hand?.next) return null;
  const { player, action, legal } = hand.next;
  if (!player) {
    return el(
      "p",
      {},
      say("An unknown card hides whose turn it is. Name whoever led, as in “Ben: 7H”."),
    );
  }
  const values = { player: named(player), cards: legal?.map(face).join(" ") };
  return el("p", {}, fillIn(turnSentence(action, Boolean(legal)), values));
}

/**
 * @param {Verdict} verdict
 * @param {boolean} [isOfALeague] A league may show a hand in progress without its cards.
 */
export function scoreSheet(verdict, isOfALeague) {
  const { players, hands, totals, winners, findings, opening_totals: opening } = verdict;
  const totalsBefore = [opening, ...hands.map((hand) => hand.totals)];
  const rows = hands.flatMap((hand, index) => rowsOf(hand, totalsBefore[index]));
  if (Object.values(opening).some(Boolean)) {
    rows.unshift({
      heading: sayIn("totals brought forward", "Start"),
      kind: "start",
      cell: (player) => signed(opening[player]),
    });
  }
  const isInDoubt = findings.some(({ doubt }) => doubt);
  const star = () =>
    el(
      "small",
      {},
      isInDoubt ? sayIn("in a score sheet", "★ as written") : sayIn("in a score sheet", "★ winner"),
    );
  /** @type {Row} */
  const total = {
    heading: sayIn("in a score sheet", "Total"),
    kind: "total",
    cell: (player) => [signed(totals[player]), winners.includes(player) && star()],
  };
  const hasSeatScores = hands.some((hand, index) =>
    players.some(
      (name) => totalAfter(hand, name) - totalsBefore[index][name] !== (hand.scores?.[name] ?? 0),
    ),
  );
  return panel(
    "scores",
    say("Score sheet"),
    hint(
      sentences(
        say("Each hand’s score, with the running total under it."),
        hasSeatScores && say("One in brackets was made by whoever had that player’s seat."),
      ),
    ),
    fitted(players, (columns) =>
      table(
        say("Score sheet"),
        [sayIn("in a score sheet", "Hand"), ...columns.map(named)],
        rows.map((row) => rowView(row, columns)),
        rowView(total, columns),
      ),
    ),
    !isOfALeague && whoseTurn(hands.at(-1)),
    hands.some((hand) => hand.scores) && chart(verdict),
    hands.map(working),
  );
}
