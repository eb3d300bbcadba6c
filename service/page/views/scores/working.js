// How each hand's scores came about.

import { contractView } from "../contract.js";
import { el } from "../dom.js";
import { named, signed } from "../words.js";

/** @import { AppliedAdjustment, HandVerdict } from "#api" */

/**
 * A link may lead to the verdict of an earlier release, which has only the player.
 * @param {AppliedAdjustment} adjustment
 */
export const countsFor = ({ counts_for: players, player }) => players ?? [player];

/** @type {(player: string, points: number, text: import("../dom.js").Child) => HTMLElement} */
const line = (player, points, text) =>
  el(
    "li",
    {},
    el("b", {}, named(player)),
    el("span", { class: "points" }, signed(points)),
    el("span", {}, text),
  );

/** @param {AppliedAdjustment} one */
const adjustmentLines = (one) =>
  countsFor(one).map((player) => {
    const whose = player === one.player ? "Adjustment" : [named(one.player), "’s adjustment"];
    return line(player, one.points, [whose, `: ${one.reason ?? "no reason given"}`]);
  });

/** @param {HandVerdict} hand */
export function working(hand) {
  const lines = [
    ...(hand.breakdown ?? []).map(({ player, points, message }) => line(player, points, message)),
    ...hand.adjustments.flatMap(adjustmentLines),
  ];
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
