// A verdict's score sheet, with its chart and its working.

import { say } from "../app/language.js";
import { face } from "../components/cards.js";
import { runningTotals } from "../components/chart.js";
import { button, el, hint, memo, panel } from "../components/dom.js";
import { fillIn, groupedBy, named, sentences } from "../components/words.js";
import { showMoment } from "./replay/viewer.js";
import { scoreTable, totalAfter } from "./score-table.js";
import { workingView } from "./working.js";

/** @import { HandVerdict, Verdict } from "#api" */
/** @import { Child } from "../components/dom.js" */

/** @type {(action: string, hasCards: boolean) => string} */
function turnSentence(action, hasCards) {
  if (action === "bid") return say("{player} is next to bid.");
  if (action === "turn") return say("{player} is next to turn a card.");
  return hasCards ? say("{player} is next to play: {cards}.") : say("{player} is next to play.");
}

/** @param {HandVerdict} [hand] */
function whoseTurn(hand) {
  if (!hand?.next) return null;
  const { player, action, legal } = hand.next;
  if (!player)
    return el(
      "p",
      say("An unknown card hides whose turn it is. Name whoever led, as in “Ben: 7H”."),
    );
  const values = { player: named(player), cards: legal?.map(face).join(" ") };
  return el("p", fillIn(turnSentence(action, Boolean(legal)), values));
}

/** @param {Verdict} verdict Partners have the same totals throughout, so they share a line. */
function chartView({ players, hands, opening_totals: opening }) {
  /** @param {string} name */
  const running = (name) => [opening[name], ...hands.map(({ totals }) => totals[name])];
  /** @type {[string, number[]][]} */
  const lines = [...groupedBy(players, (name) => String(running(name))).values()].map((names) => [
    names.join(" & "),
    running(names[0]),
  ]);
  const labels = hands.map(({ number, status }) => (status === "void" ? null : number));
  return runningTotals(say("Chart of the running totals in the score sheet"), lines, labels);
}

/** @type {(verdict: Verdict, isPrinting: boolean) => Child} */
export const scoreSheetView = memo((verdict, _isPrinting) => {
  const { players, hands, opening_totals: opening } = verdict;
  const hasSeatScores = hands.some((hand, index) => {
    const before = hands[index - 1]?.totals ?? opening;
    return players.some(
      (name) => totalAfter(hand, name) - before[name] !== (hand.scores?.[name] ?? 0),
    );
  });
  /** @param {number} index */
  function headingOf(index) {
    const { number, replay } = hands[index];
    const label = { "aria-label": say("Replay hand {number}", { number }) };
    return replay
      ? button(number, () => showMoment(verdict, { hand: index, moment: 0 }), label)
      : number;
  }
  const notes = sentences(
    hands.length > 0 && say("Each hand’s score, with the running total under it."),
    hasSeatScores && say("One in brackets was made by whoever had that player’s seat."),
  );
  return panel(
    "scores",
    say("Score sheet"),
    notes && hint(notes),
    scoreTable(verdict, headingOf),
    // A league may show a hand in progress without its cards, and so with the wrong turn.
    !("withheld" in verdict) && whoseTurn(hands.at(-1)),
    hands.filter((hand) => hand.scores).length > 1 && chartView(verdict),
    hands.map(workingView),
  );
});
