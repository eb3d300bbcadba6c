// How each hand's scores came about. Each reason is given once, with a line for each side.

import { say, sayIn } from "../app/language.js";
import { el } from "../components/dom.js";
import { COMMA, fillIn, groupedBy, joined, labelled, named, signed } from "../components/words.js";
import { contractView } from "./contract.js";

/** @import { HandVerdict } from "#api" */
/** @import { Child, View } from "../components/dom.js" */

/** @type {(players: string[], points: number, text?: Child) => View} */
const lineView = (players, points, text) =>
  el(
    "li",
    el("b", joined(players.map(named), COMMA)),
    el(
      "span.points",
      signed(points),
      players.length > 1 &&
        el("small", " ", sayIn("under points that several players get", "each")),
    ),
    el("span", text),
  );

/** @param {HandVerdict} hand */
function linesOf({ breakdown = [], adjustments }) {
  const reasons = [...groupedBy(breakdown, ({ message }) => message)].map(([reason, entries]) => {
    const sides = [...groupedBy(entries, ({ points }) => points)].sort(([a], [b]) => b - a);
    const lines = sides.map(([points, side]) =>
      lineView(
        side.map(({ player }) => player),
        points,
        sides.length === 1 && reason,
      ),
    );
    return [sides.length > 1 && el("li.reason", el("p", reason)), lines];
  });
  const decisions = adjustments.map(({ player, points, reason, counts_for }) => {
    const sentence = reason
      ? say("Adjustment for {player}: {reason}")
      : say("Adjustment for {player}: no reason given");
    return lineView(counts_for, points, fillIn(sentence, { player: named(player), reason }));
  });
  return [...reasons, ...decisions];
}

/** @param {HandVerdict} hand */
export function workingView(hand) {
  const [{ number }, isVoid] = [hand, hand.status === "void"];
  const [lines, contract] = [linesOf(hand), contractView(hand)];
  if (lines.length === 0) {
    const label = isVoid ? say("Void hand {number}", { number }) : say("Hand {number}", { number });
    return contract && el("p", labelled(label, contract));
  }
  const title = isVoid
    ? say("How void hand {number} was scored", { number })
    : say("How hand {number} was scored", { number });
  return el(
    "details",
    el("summary", title, contract && el("small", contract)),
    el("ul.working", lines),
  );
}
