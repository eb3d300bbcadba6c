// How each hand's scores came about.

import { contractView } from "../contract.js";
import { el } from "../dom.js";
import { joined, named, signed } from "../words.js";

/**
 * @import { HandVerdict } from "#api"
 * @import { Child } from "../dom.js"
 */

/**
 * Those who have the same points for the same reason share a line.
 * @param {HandVerdict} hand
 */
function linesOf({ breakdown = [], adjustments }) {
  /** @type {{ players: string[], points: number, text: Child }[]} */
  const lines = [];
  for (const { player, points, message: text } of breakdown) {
    const alike = lines.find((one) => one.points === points && one.text === text);
    if (alike && !alike.players.includes(player)) alike.players.push(player);
    else lines.push({ players: [player], points, text });
  }
  for (const one of adjustments) {
    const text = ["Adjustment for ", named(one.player), `: ${one.reason ?? "no reason given"}`];
    lines.push({ players: one.counts_for, points: one.points, text });
  }
  return lines;
}

/** @param {HandVerdict} hand */
export function working(hand) {
  const lines = linesOf(hand).map(({ players, points, text }) =>
    el(
      "li",
      {},
      el("b", {}, joined(players.map(named), ", ")),
      el(
        "span",
        { class: "points" },
        signed(points),
        players.length > 1 && el("small", {}, " each"),
      ),
      el("span", {}, text),
    ),
  );
  const which = `${hand.status === "void" ? "void hand" : "hand"} ${hand.number}`;
  const contract = contractView(hand);
  if (lines.length === 0) return contract && el("p", {}, `In ${which}, `, contract);
  return el(
    "details",
    {},
    el("summary", {}, `How ${which} was scored`, contract && el("small", {}, contract)),
    el("ul", { class: "working" }, lines),
  );
}
