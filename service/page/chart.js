// Running totals as lines, told apart by a name at the end and a dash, as well as by colour.

import { signed, svg } from "./dom.js";

const DASHES = ["none", "8 4", "2 4", "10 4 2 4", "14 5", "4 4"];
const LEAST_HEIGHT = 240;
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 112, 12, 30];

function ticks(low, high) {
  const rough = Math.max((high - low) / 5, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * unit).find((size) => size >= rough);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(last - first, 1) + 1 }, (_, index) => (first + index) * step);
}

/** Labels pushed apart, so that players with one total can each be read. */
function spread(heights, height) {
  const order = heights.map((_, index) => index).sort((a, b) => heights[a] - heights[b]);
  const placed = [];
  let floor = -Infinity;
  order.forEach((index, rank) => {
    const room = height - 10 - 15 * (order.length - 1 - rank);
    placed[index] = floor = Math.min(Math.max(heights[index], floor + 15), room);
  });
  return placed;
}

export function chart({ players, hands, opening_totals: opening }) {
  const width = Math.max(300, Math.min(720, document.documentElement.clientWidth - 56));
  const height = Math.max(LEAST_HEIGHT, 15 * players.length + TOP + BOTTOM); // room for every label
  const series = players.map((player) => [opening[player], ...hands.map((hand) => hand.totals[player])]);
  const levels = ticks(Math.min(...series.flat()), Math.max(...series.flat()));
  const x = (index) => LEFT + ((width - LEFT - RIGHT) * index) / hands.length;
  const y = (total) => TOP + ((height - TOP - BOTTOM) * (levels.at(-1) - total)) / (levels.at(-1) - levels[0]);
  const labels = spread(series.map((totals) => y(totals.at(-1))), height);
  const every = Math.ceil((hands.length * 48) / (width - LEFT - RIGHT));
  const short = (name) => ([...name].length > 9 ? `${[...name].slice(0, 8).join("")}…` : name);
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "Chart of the running totals in the score sheet" },
    levels.map((level) => [
      svg("line", { class: level ? "grid" : "grid zero", x1: LEFT, x2: x(hands.length), y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, signed(level)),
    ]),
    ["Start", ...hands.map((hand) => (hand.status === "void" ? "void" : hand.number))].map(
      (label, index) => index % every === 0 && svg("text", { x: x(index), y: height - 10, "text-anchor": "middle" }, label),
    ),
    series.map((totals, seat) =>
      svg(
        "g",
        { class: `series series-${seat % 6}` },
        svg("polyline", {
          points: totals.map((total, index) => `${x(index)},${y(total)}`).join(" "),
          "stroke-dasharray": DASHES[(seat + Math.floor(seat / 6)) % 6],
        }),
        svg("circle", { cx: x(hands.length), cy: y(totals.at(-1)), r: 3.5 }),
        svg("text", { x: x(hands.length) + 9, y: labels[seat] + 4 }, `${short(players[seat])} ${signed(totals.at(-1))}`),
      ),
    ),
  );
}
