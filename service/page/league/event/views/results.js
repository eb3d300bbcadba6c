// An event's standings, and its prize list.

import { addressParts } from "../../../app/address.js";
import { say, sayIn, sayPlural } from "../../../app/language.js";
import { changeLeague, state } from "../../../app/store.js";
import { actions, button, el, hint, panel, printButton } from "../../../components/dom.js";
import { input, withValue } from "../../../components/fields.js";
import { table } from "../../../components/table.js";
import { COMMA, joined, labelled, named, sentences, signed } from "../../../components/words.js";
import * as leagues from "../../../server/leagues.js";
import { fetchAndSave } from "../../actions/directing.js";
import { CRITERIA, figuresOf, orderInWords } from "../../rankings.js";
import { isDirector } from "../../state.js";
import { attentionView, needingAttention } from "../../views/attention.js";
import { remarks } from "../../views/standings.js";
import { standingsTable, teamsView } from "../../views/standings-table.js";
import { roundTitle, unfinishedTables } from "../model.js";
import { framed, roundLinks } from "./frame.js";

/** @import { League, LeagueEvent, LeagueRow, TeamRow } from "#api" */
/** @import { Child } from "../../../components/dom.js" */
/** @import { Column } from "../../views/standings-table.js" */

/** @type {(event: LeagueEvent) => Column[]} */
const roundColumns = (event) =>
  event.rounds.map(({ number }) => [
    roundTitle(number),
    ({ rounds = {}, round_place_points: points }) => {
      if (!(number in rounds)) return "–";
      const total = signed(rounds[number]);
      return points ? [CRITERIA["place_points"].text(points[number]), el("small", total)] : total;
    },
  ]);

/** @param {League} standings */
const rankedBy = ({ rank_by }) => hint(labelled(say("Rank by"), orderInWords(rank_by)));

export const eventStandingsView = framed((event, { roundStandings }) => {
  const round = roundStandings && Number(addressParts()["number"]);
  const standings = roundStandings ?? event.standings;
  /** @param {string | null} teams */
  function download(teams) {
    const query = { event: event.id, round, rounds: "true", format: "csv", labels: "true", teams };
    const fetch = async () =>
      (await leagues.at(state.league.access, "/standings", { query })).content;
    return button(say("Download CSV"), () =>
      fetchAndSave(sayIn("a file’s name", "standings.csv"), fetch),
    );
  }
  const content = standings.standings.length > 0 && [
    standingsTable(standings.standings, round ? [] : roundColumns(event), true),
    actions(download(null), printButton()),
  ];
  return [
    isDirector() && attentionView(standings, true),
    roundLinks(event, "event-standings", round, say("All rounds")),
    panel(
      "league",
      round ? roundTitle(round) : say("Standings"),
      rankedBy(standings),
      remarks(standings),
      content || el("p", say("No match counts yet.")),
    ),
    teamsView(standings, actions(download("true"))),
  ];
});

/** @type {<Row extends LeagueRow | TeamRow>(title: string, rankBy: string, rows: Row[], headings: [name: string, more: string], describe: (row: Row) => [name: string, more: string[]]) => Child} */
function prizeTable(title, rankBy, rows, [heading, moreHeading], describe) {
  const winners = rows.filter(({ rank }) => rank && rank <= (Number(state.league.prizes) || 1));
  const lines = winners.map((row) => ({
    cells: [
      row.rank,
      named(describe(row)[0]),
      ...figuresOf(rankBy, row).map(({ text }) => text),
      joined(describe(row)[1].map(named), " · "),
    ],
  }));
  const header = [
    "#",
    heading,
    ...figuresOf(rankBy, {}).map(({ name }) => name),
    rows.some((row) => describe(row)[1].length > 0) ? moreHeading : [],
  ].flat();
  return lines.length > 0 && [el("h3", title), table(title, header, lines, 2)];
}

/** @param {LeagueEvent} event */
function bestOfEachRound({ rounds, standings }) {
  const lines = rounds.flatMap(({ number, byes }) => {
    const rows = standings.standings.filter(
      (row) => row.rank && row.rounds?.[number] !== undefined,
    );
    const best = Math.max(...rows.map((row) => row.rounds?.[number] ?? 0));
    const names = rows
      .filter((row) => row.rounds?.[number] === best)
      .map((row) => named(row.player));
    // A bye's score wasn't played for, and a score that many share is no prize.
    if (byes.length > 0 || names.length === 0 || names.length > 3) return [];
    return el("li", labelled(roundTitle(number), [joined(names, COMMA), ` (${signed(best)})`]));
  });
  return lines.length > 0 && [el("h3", say("The highest score in each round")), el("ul", lines)];
}

export const prizesView = framed((event) => {
  const { standings, planned_rounds: planned, rounds } = event;
  const count = unfinishedTables(event);
  const doubts = sentences(
    count > 0 &&
      sayPlural("{count} table hasn’t finished.", "{count} tables haven’t finished.", count, {
        count,
      }),
    rounds.length < planned && say("Not every round has been played."),
    needingAttention(standings).length > 0 && say("Something needs the director’s attention."),
  );
  const oninput = withValue((prizes) => changeLeague({ prizes }));
  return panel(
    "roster prizes",
    say("Prize list"),
    doubts && el("p.caution", sentences(say("This list isn’t final."), doubts)),
    rankedBy(standings),
    prizeTable(
      say("Players"),
      standings.rank_by,
      standings.standings,
      [sayIn("narrow column", "Player"), say("Team")],
      (row) => [row.player, row.team ? [row.team] : []],
    ),
    prizeTable(
      say("Teams"),
      standings.rank_by,
      standings.teams ?? [],
      [say("Team"), say("Players")],
      (row) => [row.team, row.players],
    ),
    bestOfEachRound(event),
    el(
      "div.no-print",
      input(say("Places to list"), { type: "number", min: 1, value: state.league.prizes, oninput }),
    ),
    actions(printButton()),
  );
});
