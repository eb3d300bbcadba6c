// Converts between a match's record and the grid in which the director types its sheet.

import { say } from "../../../app/language.js";

/** @import { BlankSheet } from "#api" */

/**
 * @typedef {Record<string, any>} Data A record, or one of its hands.
 * @typedef {Record<string, string>} Cells By row and column, as in "3:0" or "total:2".
 *
 * @typedef {object} Grid
 * @property {string[][]} columns The players of each: one, or a fixed pair.
 * @property {Cells} saved What the league has already.
 * @property {BlankSheet | undefined} blank Undefined if the players aren't as many as were seated.
 * @property {Data} record
 */

export const [ADJUSTMENT, TOTAL] = ["adjustment", "total"];

/** A cell that can't be read. */
export class CellError extends Error {
  /** @param {string} cell @param {string} message */
  constructor(cell, message) {
    super(message);
    this.cell = cell;
  }
}

/** @type {(record: Data, scores: (Record<string, number> | null | undefined)[], blank?: BlankSheet) => Grid} */
export function gridOf(record, scores, blank) {
  /** @type {string[]} */
  const players = record["players"];
  const fits = blank?.players === players.length ? blank : undefined;
  const pairs = fits?.pairs.map((seats) => seats.map((seat) => players[seat])) ?? [];
  const columns = pairs.length > 0 ? pairs : players.map((name) => [name]);
  /** @type {Cells} */
  const saved = {};
  /** @type {(row: string | number, figures: Data | null | undefined, out?: string[]) => void} */
  function fill(row, figures, out = []) {
    for (const [column, names] of columns.entries()) {
      const figure = names.map((name) => figures?.[name]).find((value) => value !== undefined);
      const sign = row === ADJUSTMENT && figure > 0 ? "+" : "";
      if (figure !== undefined && !out.includes(names[0]))
        saved[`${row}:${column}`] = sign + figure;
    }
  }
  for (const [row, hand] of (record["hands"] ?? []).entries()) {
    const figures = hand.scores ?? scores[row] ?? hand.points;
    const out =
      hand.out ??
      players.filter(
        (name) => fits?.out[0].length && !(name in (hand.scores ?? hand.points ?? figures ?? {})),
      );
    if (!hand.misdeal) fill(row, figures, out);
  }
  fill(TOTAL, record["totals"] ?? record["claimed"]);
  fill(ADJUSTMENT, record["adjusted"]);
  return { columns, saved, blank: fits, record };
}

/** @param {string | undefined} text Keyboards and input methods have several dashes, and wide digits. */
const tidied = (text = "") =>
  text
    .normalize("NFKC")
    .replace(/[−–—ー]/g, "-")
    .replace(/\s/g, "");

/** @param {string | undefined} text */
export const figureIn = (text) =>
  /^[+-]?\d{1,9}$/.test(tidied(text)) ? Number(tidied(text)) : null;

/** @type {(grid: Grid, cells: Cells, row: string | number) => Record<string, number>} */
function figuresIn({ columns }, cells, row) {
  const entries = columns.flatMap((names, column) => {
    const [cell, text] = [`${row}:${column}`, tidied(cells[`${row}:${column}`])];
    if (text === "" || text === "-") return [];
    if (figureIn(text) === null) throw new CellError(cell, say("Type a whole number."));
    if (row === ADJUSTMENT && /^[1-9]/.test(text))
      throw new CellError(cell, say("Start a penalty with −, or a bonus with +."));
    return (row === ADJUSTMENT ? names.slice(0, 1) : names).map((name) => [name, figureIn(text)]);
  });
  return Object.fromEntries(entries);
}

/** @type {(grid: Grid, cells: Cells, row: number) => Data | null} Null for an empty row. */
function handIn(grid, cells, row) {
  const { columns, saved, blank, record } = grid;
  const old = record["hands"]?.[row];
  const keys = columns.map((_, column) => `${row}:${column}`);
  // An unchanged row keeps all that the table recorded, such as its cards.
  const isSame = keys.every((key) => tidied(cells[key]) === (saved[key] ?? ""));
  if (old && isSame && Object.keys(old).length > 0) return old;
  const scores = figuresIn(grid, cells, row);
  const { players, adjustments, meta } = old ?? {};
  if (Object.keys(scores).length === 0) return adjustments ? { players, adjustments } : null;
  const empty = columns.flat().filter((name) => !(name in scores));
  const spare = blank?.out[0].length ?? 0;
  if (spare > 0 && empty.length !== spare)
    throw new CellError(keys[0], say("Leave empty only the cells of those who sat this hand out."));
  return { players, out: spare > 0 ? empty : old?.out, scores, adjustments, meta };
}

/** @type {(grid: Grid, cells: Cells, rows: number) => Data} Throws `CellError`. */
export function recordIn(grid, cells, rows) {
  const { totals: _t, adjusted: _a, claimed: _c, hands_played: _h, ...record } = grid.record;
  const typed = Array.from({ length: rows }, (_, row) => handIn(grid, cells, row));
  const hands = typed.slice(0, typed.findLastIndex(Boolean) + 1);
  if (hands.includes(null))
    throw new CellError(
      `${hands.indexOf(null)}:0`,
      say("This hand is empty, but a later one isn’t."),
    );
  const [totals, adjusted] = [TOTAL, ADJUSTMENT].map((row) => figuresIn(grid, cells, row));
  const hasTotals = Object.keys(totals).length > 0;
  const last = hands.at(-1);
  if (!last) {
    const missing = grid.columns.findIndex(([name]) => !(name in totals));
    if (missing >= 0)
      throw new CellError(`${TOTAL}:${missing}`, say("Type the hands, or every total."));
    return {
      ...record,
      hands: [],
      totals,
      adjusted: Object.keys(adjusted).length ? adjusted : null,
    };
  }
  const added = Object.entries(adjusted).flatMap(([player, points]) =>
    points ? { player, points } : [],
  );
  const adjustments = [...(last["adjustments"] ?? []), ...added];
  if (added.length > 0) hands[hands.length - 1] = { ...last, adjustments };
  return { ...record, hands, ...(hasTotals && { claimed: totals }) };
}
