// Running totals as lines, told apart by a dash as well as by colour.
// Only the lines are a picture. The labels are text, which the browser makes room for.

import { el } from "./dom.js";
import { named, signed } from "./words.js";

/** @import { Child, View } from "./dom.js" */

const DASHES = ["none", "8 4", "2 4", "10 4 2 4", "14 5", "4 4"];
const COLOURS = 6;

/**
 * Returns a round interval (1, 2 or 5 times a power of ten) that divides `span` into about `steps`.
 * @type {(span: number, steps: number) => number}
 */
function roundStep(span, steps) {
  const rough = Math.max(span / steps, 1);
  const unit = 10 ** Math.floor(Math.log10(rough));
  return unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
}

/**
 * Returns the totals at which to draw grid lines, from the top down.
 * @param {number[]} totals
 */
function levelsFor(totals) {
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  const step = roundStep(high - low, 7);
  const [bottom, top] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(top - bottom, 1) + 1 }, (_, down) => (top - down) * step);
}

/** @type {(kind: string, lines: Child) => View} */
const stretchedSvg = (kind, lines) =>
  el(`span.${kind}`, el("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, lines));

/** @type {(kind: string, points: number[][], dashes?: string) => View} */
const line = (kind, points, dashes) =>
  el("polyline", { class: kind, points: points.join(" "), "stroke-dasharray": dashes });

/** @type {(steps: Child[], most: number) => Child} */
function stepLabels(steps, most) {
  const every = Math.ceil(steps.length / most);
  return steps.map((text, index) => {
    if ((index + 1) % every > 0 || text === null) return null;
    return el("span", { style: { left: `${(100 * (index + 1)) / steps.length}%` } }, text);
  });
}

/** @type {(y: number) => number[][]} */
const across = (y) => [0, 1].map((x) => [x, y]);

/**
 * @param {string} title
 * @param {[string, number[]][]} players Each player's total at the start and after every step.
 * @param {Child[]} steps The label of each step.
 * @param {number} [mostLabels]
 */
export function runningTotals(title, players, steps, mostLabels = 8) {
  const series = players.map(([player, running], seat) => ({
    player,
    kind: `series series-${seat % COLOURS}`,
    dashes: DASHES[(seat + Math.floor(seat / COLOURS)) % DASHES.length],
    running,
    total: running[steps.length],
  }));
  const levels = levelsFor(series.flatMap(({ running }) => running));
  /** @param {number} total */
  const y = (total) => (levels[0] - total) / (levels[0] - levels[levels.length - 1]);
  const ranked = [...series].sort((a, b) => b.total - a.total);

  const grid = levels.map((level) => line(level ? "grid" : "grid zero", across(y(level))));
  const lines = series.map(({ kind, running, dashes }) => {
    const points = running.map((total, index) => [index / steps.length, y(total)]);
    return line(kind, points, dashes);
  });
  // The legend is in the order in which the lines end, from the top down.
  const labels = ranked.map(({ kind, player, dashes, total }) => {
    const sample = stretchedSvg("sample", line(kind, across(0.5), dashes));
    return el("p", { class: kind }, sample, named(player), " ", el("b", signed(total)));
  });
  const figures = levels.map((level) => el("span", signed(level)));
  return el(
    "div.chart",
    { role: "img", "aria-label": title },
    el("div.levels", figures),
    stretchedSvg("plot", [grid, lines]),
    el("div.hands", stepLabels(steps, mostLabels)),
    el("div.labels", labels),
  );
}
