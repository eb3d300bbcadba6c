// How each hand's scores came about.

import { say, sayIn } from "../../language.js";
import { contractView } from "../contract.js";
import { el } from "../dom.js";
import { COMMA, fillIn, joined, labelled, named, signed } from "../words.js";

/**
 * @import { HandVerdict } from "#api"
 * @import { Child } from "../dom.js"
 */

/**
 * Returns the lines of the working. Players with the same points for the same reason share a line.
 * @param {HandVerdict} hand
 */
function linesOf({ breakdown = [], adjustments }) {
  /** @type {{ players: string[], points: number, text: Child }[]} */
  const lines = [];
  for (const { player, points, message: text } of breakdown) {
    const alike = lines.find((line) => line.points === points && line.text === text);
    if (alike && !alike.players.includes(player)) alike.players.push(player);
    else lines.push({ players: [player], points, text });
  }
  for (const entry of adjustments) {
    const text = fillIn(
      entry.reason
        ? say("Adjustment for {player}: {reason}")
        : say("Adjustment for {player}: no reason given"),
      { player: named(entry.player), reason: entry.reason },
    );
    lines.push({ players: entry.counts_for, points: entry.points, text });
  }
  return lines;
}

/** @param {HandVerdict} hand */
export function working(hand) {
  const lines = linesOf(hand).map(({ players, points, text }) =>
    el(
      "li",
      {},
      el("b", {}, joined(players.map(named), COMMA)),
      el(
        "span",
        { class: "points" },
        signed(points),
        players.length > 1 &&
          el("small", {}, " ", sayIn("under points that several players get", "each")),
      ),
      el("span", {}, text),
    ),
  );
  const [{ number }, isVoid] = [hand, hand.status === "void"];
  const contract = contractView(hand);
  if (lines.length === 0) {
    const label = isVoid ? say("Void hand {number}", { number }) : say("Hand {number}", { number });
    return contract && el("p", {}, labelled(label, contract));
  }
  const title = isVoid
    ? say("How void hand {number} was scored", { number })
    : say("How hand {number} was scored", { number });
  return el(
    "details",
    {},
    el("summary", {}, title, contract && el("small", {}, contract)),
    el("ul", { class: "working" }, lines),
  );
}
