// A league table, for an evening's files and for a league that is kept.

import { button, el } from "./dom.js";
import { fitted, table } from "./tables.js";
import { named, signed } from "./words.js";

/**
 * @import { League, LeagueRow } from "#api"
 * @import { Child } from "./dom.js"
 * @typedef {{ heading: string, cell: (row: LeagueRow) => Child }} Column
 */

export const RANKINGS = ["total", "wins", "average", "rating"];

/** @param {number | null | undefined} figure */
export const decimal = (figure) =>
  typeof figure === "number" ? figure.toFixed(2).replace("-", "−") : "–";

/** @type {Record<string, Column>} */
const COLUMNS = {
  rating: { heading: "Rating", cell: (row) => decimal(row.rating) },
  average: { heading: "A hand", cell: (row) => decimal(row.average) },
  total: { heading: "Total", cell: (row) => signed(row.total) },
  wins: { heading: "Wins", cell: (row) => row.wins },
  matches: {
    heading: "Matches",
    cell: ({ matches, played = 0 }) => [
      matches,
      played > matches && el("small", {}, `of ${played}`),
    ],
  },
  hands: { heading: "Hands", cell: (row) => row.hands },
  illegal_plays: {
    heading: "Illegal plays",
    // Not in a column of its own, which a phone could part from the accusation.
    cell: ({ illegal_plays: all, doubtful_plays: doubted }) => [
      all,
      doubted > 0 && el("small", {}, `${doubted} in doubt`),
    ],
  },
};

/**
 * @param {League} league
 * @param {Column[]} [further]
 * @param {(row: LeagueRow) => Child} [nameOf]
 */
export function leagueTable(
  { standings: rows },
  further = [],
  nameOf = (row) => named(row.player),
) {
  // On a phone, a column of noughts would push an evening into a further part.
  const isIdle = further.length > 0 && rows.every((row) => row.illegal_plays === 0);
  const own = Object.keys(COLUMNS).filter(
    (name) => name in rows[0] && !(isIdle && name === "illegal_plays"),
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
  return fitted([...own.map((name) => COLUMNS[name]), ...further], (columns) =>
    table(
      "League table",
      ["Rank", "Player", ...columns.map(({ heading }) => heading)],
      rows.map((row) => rowView(row, columns)),
    ),
  );
}

/** @type {(rankBy: string, choose: (rankBy: string) => void) => HTMLElement} */
export const rankings = (rankBy, choose) =>
  el(
    "div",
    { class: "choice", role: "group", "aria-label": "Rank by" },
    "Rank by",
    RANKINGS.map((one) =>
      button(one, () => choose(one), { "aria-pressed": String(one === rankBy.split(",")[0]) }),
    ),
  );
