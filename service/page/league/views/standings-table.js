// The table of the standings.

import { say, sayIn, sayPlural } from "../../app/language.js";
import { el } from "../../components/dom.js";
import { table } from "../../components/table.js";
import { signed } from "../../components/words.js";
import { decimal, playerLink } from "./parts.js";

/** @import { LeagueRow } from "#api" */
/** @import { Child } from "../../components/dom.js" */

/** @typedef {[heading: string, cell: (row: LeagueRow) => Child]} Column */

/** @type {Record<string, Column>} By the field of a row that each column needs. */
const COLUMNS = {
  rating: [sayIn("narrow column", "Rating"), (row) => decimal(row.rating)],
  // Translators: the average score for one hand.
  average: [sayIn("narrow column", "A hand"), (row) => decimal(row.average)],
  total: [sayIn("narrow column", "Total"), (row) => signed(row.total)],
  wins: [sayIn("narrow column", "Wins"), (row) => row.wins],
  matches: [sayIn("narrow column", "Matches"), matchesCell],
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

/** @type {(standings: LeagueRow[], evenings: Column[]) => Child} */
export function standingsTable(standings, evenings) {
  const usual = Object.entries(COLUMNS).filter(([name]) => name in standings[0]);
  const columns = [...usual.map(([, column]) => column), ...evenings];
  const rows = standings.map((row) => {
    const rank = [row.rank ?? "–", row.provisional && "*"];
    return {
      cells: [
        rank,
        [playerLink(row), row.needs_attention && attentionMark()],
        ...columns.map(([, cell]) => cell(row)),
      ],
    };
  });
  const header = ["#", sayIn("narrow column", "Player"), ...columns.map(([heading]) => heading)];
  return table(say("Standings"), header, rows, 2);
}
