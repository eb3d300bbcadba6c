// The table of the standings.

import { say, sayIn, sayPlural } from "../../app/language.js";
import { el, panel } from "../../components/dom.js";
import { table } from "../../components/table.js";
import { joined, named } from "../../components/words.js";
import { CRITERIA } from "../rankings.js";
import { playerLink } from "./parts.js";

/** @import { League, LeagueRow } from "#api" */
/** @import { Child } from "../../components/dom.js" */

/** @typedef {[heading: string, cell: (row: LeagueRow) => Child]} Column */

/** @type {Record<string, Column>} By the field of a row that each column needs. */
const COLUMNS = {
  ...Object.fromEntries(
    Object.entries(CRITERIA).map(([name, { column, text }]) => [
      name,
      [column, (row) => text(Object(row)[name])],
    ]),
  ),
  matches: [sayIn("narrow column", "Matches"), matchesCell],
  byes: [sayIn("narrow column", "Byes"), (row) => row.byes ?? 0],
  hands: [sayIn("narrow column", "Hands"), (row) => row.hands],
  illegal_plays: [sayIn("narrow column", "Illegal plays"), illegalPlaysCell],
};

const attentionMark = () =>
  el(
    "b.attention",
    { role: "img", "aria-label": sayIn("a heading over warnings", "Needs attention") },
    "!",
  );

/** @param {LeagueRow} row */
function matchesCell({ matches, played = 0 }) {
  const note = sayIn("under how many matches count", "of {played}", { played });
  return [matches, played > matches && el("small", note)];
}

/** @param {LeagueRow} row */
function illegalPlaysCell({ illegal_plays: all, doubtful_plays: count }) {
  return [
    all - count,
    count > 0 && el("small", sayPlural("+{count} in doubt", "+{count} in doubt", count, { count })),
  ];
}

/** @type {(standings: LeagueRow[], parts: Column[], partsFirst?: boolean) => Child} `parts` are evenings or rounds. */
export function standingsTable(standings, parts, partsFirst = false) {
  const usual = Object.entries(COLUMNS).filter(([name]) => standings.some((row) => name in row));
  const columns = usual.map(([, column]) => column);
  columns.splice(
    partsFirst ? usual.findIndex(([name]) => name === "wins") : columns.length,
    0,
    ...parts,
  );
  const rows = standings.map((row) => {
    const rank = [row.rank ?? "–", row.provisional && "*"];
    return {
      cells: [
        rank,
        [
          playerLink(row),
          row.needs_attention && attentionMark(),
          row.team && el("small", named(row.team)),
        ],
        ...columns.map(([, cell]) => cell(row)),
      ],
    };
  });
  const header = ["#", sayIn("narrow column", "Player"), ...columns.map(([heading]) => heading)];
  return table(say("Standings"), header, rows, 2);
}

/** @type {(standings: League, more?: Child) => Child} */
export function teamsView({ teams = [] }, more) {
  const criteria = Object.entries(CRITERIA).filter(([name]) => name in (teams[0] ?? {}));
  const rows = teams.map((row) => ({
    cells: [
      [row.rank, row.provisional && "*"],
      named(row.team),
      ...criteria.map(([name, { text }]) => text(Object(row)[name])),
      joined(row.players.map(named), " · "),
    ],
  }));
  const header = ["#", say("Team"), ...criteria.map(([, { column }]) => column), say("Players")];
  return (
    rows.length > 0 && panel("roster", say("Teams"), table(say("Teams"), header, rows, 2), more)
  );
}
