// The live standings, with a column for each evening, and the chart of the season.

import { say, sayIn, sayPlural } from "../../app/language.js";
import { changeLeague } from "../../app/store.js";
import { runningTotals } from "../../components/chart.js";
import { copyable } from "../../components/copying.js";
import { actions, button, el, hint, link, panel, printButton } from "../../components/dom.js";
import { day, nodeSentences, sentences, signed } from "../../components/words.js";
import { fetchAndSave } from "../actions/directing.js";
import { act, source } from "../actions/showing.js";
import { CRITERIA } from "../rankings.js";
import { isDirector, isUnsaved, linkTo, mayAddFiles, membersLink } from "../state.js";
import { attentionView, needingAttention } from "./attention.js";
import { addButtons } from "./parts.js";
import { standingsTable, teamsView } from "./standings-table.js";

/** @import { League, LeagueRow } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { Page } from "../state.js" */
/** @import { Column } from "./standings-table.js" */

const MOST_LINES = 6;

/** @type {(rows: LeagueRow[], dates: string[], labels: string[]) => View} */
function chartView(rows, dates, labels) {
  /** @type {[string, number[]][]} */
  const lines = rows.slice(0, MOST_LINES).map(({ player, evenings = {} }) => {
    const running = [0];
    for (const date of dates) running.push(running[running.length - 1] + (evenings[date] ?? 0));
    return [player, running];
  });
  const chart = runningTotals(say("Chart of the running totals over the season"), lines, labels, 4);
  return panel(
    "",
    say("The season"),
    hint(say("The leading players’ totals, evening by evening.")),
    chart,
  );
}

/** @type {(standings: League, best?: number | null, least?: number) => Child} */
export function remarks(standings, best, least = 0) {
  const [odd, open] = [needingAttention(standings).length, standings.provisional.length];
  const out = standings.excluded.filter(({ progress }) => progress !== "in_play").length;
  const problems = sentences(
    out > 0 &&
      sayPlural("{count} match is left out.", "{count} matches are left out.", out, { count: out }),
    odd > 0 &&
      sayPlural(
        "{count} thing needs the director’s attention.",
        "{count} things need the director’s attention.",
        odd,
        { count: odd },
      ),
    standings.standings.some((row) => row.needs_attention) && say("The rows marked ! may change."),
  );
  const notes = sentences(
    open > 0 &&
      sayPlural(
        "* Provisional, with the hands so far of {count} unfinished match.",
        "* Provisional, with the hands so far of {count} unfinished matches.",
        open,
        { count: open },
      ),
    !!best &&
      sayPlural(
        "Each player’s best {count} match counts.",
        "Each player’s best {count} matches count.",
        best,
        { count: best },
      ),
    least > 0 &&
      sayPlural(
        "It takes {count} hand to be ranked.",
        "It takes {count} hands to be ranked.",
        least,
        { count: least },
      ),
  );
  const why = link(say("See why"), linkTo("matches"));
  return [problems && el("p.caution", nodeSentences(problems, why)), notes && hint(notes)];
}

/** @param {Page} page */
function rankingsView({ league, standings }) {
  const buttons = Object.entries(CRITERIA)
    .reverse()
    .map(([key, { button: label }]) => {
      const rankBy = key === league.rank_by.split(",")[0] ? "" : key;
      const rank = () => act(say("Ranking…"), async () => changeLeague({ rankBy }));
      return button(label, rank, {
        "aria-pressed": String(key === standings.rank_by.split(",")[0]),
      });
    });
  return el(
    "div.actions.choice",
    { role: "group", "aria-label": say("Rank by") },
    say("Rank by"),
    buttons,
  );
}

/** @param {Page} page */
export function standingsView(page) {
  const rows = page.standings.standings;
  const dates = [...new Set(rows.flatMap(({ evenings = {} }) => Object.keys(evenings)))].sort();
  const known = dates.filter((date) => date !== "undated");
  const spansYears = Date.parse(known.at(-1) ?? "") - Date.parse(known[0]) > 360 * 86_400_000;
  const labels = dates.map((date) => (date === "undated" ? say("No date") : day(date, spansYears)));
  /** @type {Column[]} */
  const evenings = dates.map((date, index) => [
    labels[index].replace(" ", "\u00a0"),
    ({ evenings = {} }) => (date in evenings ? signed(evenings[date]) : "–"),
  ]);
  // The latest evening takes the least scrolling. The column of undated matches stays last.
  const latestFirst = [
    ...evenings.slice(0, known.length).reverse(),
    ...evenings.slice(known.length),
  ];
  const saveCsv = () => fetchAndSave(sayIn("a file’s name", "standings.csv"), source().fetchCsv);
  const empty = sentences(
    say("No match counts yet."),
    mayAddFiles() && say("Add some files, or drop them here."),
  );
  const content = rows.length > 0 && [
    standingsTable(rows, dates.length > 1 ? latestFirst : []),
    rankingsView(page),
    actions(button(say("Download CSV"), saveCsv), printButton()),
  ];
  const aboutLink = hint(
    say("Anyone who has it can read the standings and the rulings, and change nothing."),
  );
  return [
    isDirector() && attentionView(page.standings, true),
    panel(
      "league",
      say("Standings"),
      remarks(page.standings, page.league.best, page.league.min_hands),
      content || el("p", empty),
      mayAddFiles() && actions(addButtons()),
    ),
    teamsView(page.standings),
    dates.length > 1 && chartView(rows, dates, labels),
    !isUnsaved() &&
      panel(
        "no-print",
        say("The members’ link"),
        aboutLink,
        copyable(say("The members’ link"), membersLink()),
      ),
  ];
}
