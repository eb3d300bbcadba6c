// Draws the standings, for an evening's files or for a stored league.

import { say, sayIn, sayPlural } from "../language.js";
import { button, el } from "./dom.js";
import { fitted, table } from "./tables.js";
import { named, signed } from "./words.js";

/**
 * @import { League, LeagueRow } from "#api"
 * @import { Child } from "./dom.js"
 * @typedef {{ heading: string, cell: (row: LeagueRow) => Child }} Column
 */

const RANKINGS = {
  total: sayIn("rank by", "total"),
  wins: sayIn("rank by", "wins"),
  average: sayIn("rank by", "average"),
  rating: sayIn("rank by", "rating"),
};

/** @param {number | null | undefined} figure */
export const decimal = (figure) =>
  typeof figure === "number" ? figure.toFixed(2).replace("-", "−") : "–";

/** @type {Record<string, Column>} */
const COLUMNS = {
  rating: {
    heading: sayIn("narrow column of a league table", "Rating"),
    cell: (row) => decimal(row.rating),
  },
  average: {
    // Translators: the average score for one hand.
    heading: sayIn("narrow column of a league table", "A hand"),
    cell: (row) => decimal(row.average),
  },
  total: {
    heading: sayIn("narrow column of a league table", "Total"),
    cell: (row) => signed(row.total),
  },
  wins: { heading: sayIn("narrow column of a league table", "Wins"), cell: (row) => row.wins },
  matches: {
    heading: sayIn("narrow column of a league table", "Matches"),
    cell: ({ matches, played = 0 }) => [
      matches,
      played > matches &&
        el("small", {}, sayIn("under how many matches count", "of {played}", { played })),
    ],
  },
  hands: { heading: sayIn("narrow column of a league table", "Hands"), cell: (row) => row.hands },
  illegal_plays: {
    heading: sayIn("narrow column of a league table", "Illegal plays"),
    // Doubted plays share this cell, as a phone might show another column in a separate part.
    cell: ({ illegal_plays: all, doubtful_plays: doubted }) => [
      all,
      doubted > 0 &&
        el(
          "small",
          {},
          sayPlural("{count} in doubt", "{count} in doubt", doubted, { count: doubted }),
        ),
    ],
  },
};

/**
 * @param {League} league
 * @param {Column[]} [extra] Columns to add after the usual columns.
 * @param {(row: LeagueRow) => Child} [nameOf]
 */
export function drawStandings(
  { standings: rows },
  extra = [],
  nameOf = (row) => named(row.player),
) {
  // On a phone, a column of zeros would push an evening's column into a second part.
  const hidesIllegal = extra.length > 0 && rows.every((row) => row.illegal_plays === 0);
  const names = Object.keys(COLUMNS).filter(
    (name) => name in rows[0] && !(hidesIllegal && name === "illegal_plays"),
  );
  /** @type {(row: LeagueRow, columns: Column[]) => HTMLElement} */
  const rowView = (row, columns) =>
    el(
      "tr",
      {},
      el("td", {}, row.rank ?? "–", row.provisional && "*"),
      el("th", { scope: "row" }, el("span", {}, nameOf(row))),
      columns.map(({ cell }) => el("td", {}, cell(row))),
    );
  return fitted([...names.map((name) => COLUMNS[name]), ...extra], (columns) =>
    table(
      say("League table"),
      [
        sayIn("narrow column of a league table", "Rank"),
        sayIn("narrow column of a league table", "Player"),
        ...columns.map(({ heading }) => heading),
      ],
      rows.map((row) => rowView(row, columns)),
    ),
  );
}

/** @type {(rankBy: string, choose: (rankBy: string) => void) => HTMLElement} */
export const rankings = (rankBy, choose) =>
  el(
    "div",
    { class: "choice", role: "group", "aria-label": say("Rank by") },
    say("Rank by"),
    Object.entries(RANKINGS).map(([key, label]) =>
      button(label, () => choose(key), { "aria-pressed": String(key === rankBy.split(",")[0]) }),
    ),
  );
