// The score sheet, its chart and the working of each score.

import { face } from "./cards.js";
import { chart } from "./chart.js";
import { el, panel, signed, table } from "./dom.js";

const STATUSES = { in_progress: "in progress", unscorable: "can’t be scored", void: "void" };

function row(hand, players) {
  const score = (player) => {
    if (!hand.players.includes(player) && !hand.scores?.[player]) return el("i", {}, "out");
    return hand.scores ? signed(hand.scores[player]) : "–";
  };
  const cell = (player) => el("td", {}, score(player), el("small", {}, signed(hand.totals[player])));
  const remark = STATUSES[hand.status] ?? (hand.adjustments.length > 0 && "adjusted");
  return el("tr", {}, el("th", { scope: "row" }, hand.number, remark && el("small", {}, remark)), players.map(cell));
}

function working(hand) {
  const line = (player, points, text) =>
    el("li", {}, el("b", {}, player), el("span", { class: "points" }, signed(points)), el("span", {}, text));
  const lines = [
    ...(hand.breakdown ?? []).map(({ player, points, message }) => line(player, points, message)),
    ...hand.adjustments.map(({ player, points, reason }) => line(player, points, `Adjustment: ${reason ?? "no reason given"}`)),
  ];
  if (lines.length === 0) return null;
  const which = hand.status === "void" ? "void hand" : "hand";
  return el("details", {}, el("summary", {}, `How ${which} ${hand.number} was scored`), el("ul", { class: "working" }, lines));
}

function whoseTurn({ next } = {}) {
  if (!next) return null;
  if (!next.player) return el("p", {}, "An unknown card hides whose turn it is. Name whoever led, as in “Ben: 7H”.");
  const legal = next.legal ? `: ${next.legal.map(face).join(" ")}` : "";
  return el("p", {}, `${next.player} is next to ${next.action === "turn" ? "turn a card" : next.action}${legal}.`);
}

export function scoreSheet(verdict) {
  const { players, hands, totals, winners } = verdict;
  const total = (player) => el("td", {}, signed(totals[player]), winners.includes(player) && el("small", {}, "★ winner"));
  return panel(
    "scores",
    "Score sheet",
    el("p", { class: "hint" }, "Each hand’s score, with the running total under it."),
    table(
      "Score sheet",
      ["Hand", ...players],
      hands.map((hand) => row(hand, players)),
      el("tr", {}, el("th", { scope: "row" }, "Total"), players.map(total)),
    ),
    whoseTurn(hands.at(-1)),
    hands.some((hand) => hand.scores) && chart(verdict),
    hands.map(working),
  );
}
