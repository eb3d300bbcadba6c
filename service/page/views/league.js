// An evening's files: the league table, what was left out, and each table's ruling.

import { openResult } from "../actions/opening.js";
import { rank, saveStandings } from "../actions/standings.js";
import { filesOf } from "../state/questions.js";
import { state } from "../state/store.js";
import { moodOf, SIGNS } from "./banner.js";
import { button, el, hint, panel } from "./dom.js";
import { fitted, table } from "./tables.js";
import { counted, named, signed } from "./words.js";

/**
 * @import { BatchResult, Exclusion, LeagueRow } from "#api"
 * @import { Standings } from "../state/store.js"
 * @typedef {keyof typeof COLUMNS} Column
 */

const COLUMNS = {
  total: "Total",
  wins: "Wins",
  matches: "Matches",
  hands: "Hands",
  illegal_plays: "Illegal plays",
};

/** @type {(row: LeagueRow, columns: Column[]) => HTMLElement} */
function rowView(row, columns) {
  // Not in a column of its own, which a phone could part from the accusation.
  const doubts = row.doubtful_plays > 0 && el("small", {}, `${row.doubtful_plays} in doubt`);
  return el(
    "tr",
    {},
    el("td", {}, row.rank),
    el("th", { scope: "row" }, el("span", {}, named(row.player))),
    columns.map((key) => el("td", {}, signed(row[key]), key === "illegal_plays" && doubts)),
  );
}

/** @param {LeagueRow[]} rows */
function leagueTable(rows) {
  if (rows.length === 0) return el("p", {}, "No file could be counted.");
  return fitted(/** @type {Column[]} */ (Object.keys(COLUMNS)), (columns) =>
    table(
      "League table",
      ["Rank", "Player", ...columns.map((key) => COLUMNS[key])],
      rows.map((row) => rowView(row, columns)),
    ),
  );
}

/** @type {(result: BatchResult, name: string) => string} */
function titleOf({ match, worksheet, meta }, name) {
  if (!match) return name;
  const labels = [worksheet, meta?.["date"], meta?.["table"] && `table ${meta["table"]}`];
  return [name ? `${name}, match ${match}` : `Match ${match}`, ...labels.filter(Boolean)].join(
    " · ",
  );
}

/** @type {(result: BatchResult, name: string, exclusion?: Exclusion) => HTMLElement} */
function resultView(result, name, exclusion) {
  const { verdict, index, match } = result;
  const notes = verdict?.findings.filter(({ kind }) => kind === "notice").length ?? 0;
  const mood = verdict && !exclusion ? moodOf(verdict) : "bad";
  const words = [
    el("span", { class: "kind file" }, `${SIGNS[mood]} ${titleOf(result, name)}`),
    verdict && el("span", {}, verdict.ruling),
    notes > 0 && el("span", {}, `It has ${counted(notes, "note")} to read.`),
    exclusion && el("span", {}, el("b", {}, "Left out of the league. "), exclusion.reason),
    el("span", { class: "watch" }, "Open ›"),
  ];
  return el(
    "li",
    { class: `finding ${exclusion ? "contradiction" : mood}` },
    button(words, () => openResult(index, match ?? null), { class: "said" }),
  );
}

/** @param {string} rankBy */
function actionsView(rankBy) {
  const rankings = ["total", "wins"].map((key) =>
    button(key, () => rank(key), { "aria-pressed": String(key === rankBy) }),
  );
  return el(
    "div",
    { class: "actions" },
    el("div", { class: "choice", role: "group", "aria-label": "Rank by" }, "Rank by", rankings),
    button("Download CSV", saveStandings),
    button("Print", () => window.print()),
  );
}

/** @param {Standings} standings */
export function leagueView({ results, order, league }) {
  const [files, leftOut] = [filesOf(state.work), league.excluded.length];
  const bySheet = results.some(({ match }) => match);
  const count = results.length - leftOut;
  const taken = bySheet ? counted(count, "match", "matches") : counted(count, "file");
  const items = results.map((result) => {
    const exclusion = league.excluded.find(
      ({ index, match }) => order[index] === result.index && match === result.match,
    );
    return resultView(result, files[result.index].name, exclusion);
  });
  return [
    panel(
      "league",
      "League table",
      hint(
        `${taken} counted`,
        leftOut > 0 && `, and ${leftOut} left out: see below`,
        ". Totals are of these hands alone, with nothing brought forward.",
      ),
      leagueTable(league.standings),
      actionsView(league.rank_by),
    ),
    panel("findings", bySheet ? "The matches" : "The files", el("ol", {}, items)),
  ];
}
