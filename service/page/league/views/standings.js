// The live standings, with a column for each evening, and the chart of the season.

import { say, sayIn, sayPlural } from "../../language.js";
import * as leagues from "../../server/leagues.js";
import { copyable } from "../../views/copying.js";
import { button, download, el, hint, panel } from "../../views/dom.js";
import { runningTotals } from "../../views/scores/chart.js";
import { drawStandings, rankings } from "../../views/standings.js";
import { day, nodeSentences, sentences, signed } from "../../views/words.js";
import { act } from "../actions/showing.js";
import { change, linkTo, membersLink, state } from "../store.js";
import { actions, addButtons, playerLink } from "./parts.js";

/**
 * @import { LeagueRow } from "#api"
 * @import { Page } from "../store.js"
 */

const LATEST_EVENINGS = 4;
const MOST_LINES = 6;

/** @type {(rows: LeagueRow[], dates: string[], labels: string[]) => HTMLElement} */
function chartView(rows, dates, labels) {
  /** @type {[string, number[]][]} */
  const lines = rows.slice(0, MOST_LINES).map(({ player, evenings = {} }) => {
    const running = [0];
    for (const date of dates) running.push(running[running.length - 1] + (evenings[date] ?? 0));
    return [player, running];
  });
  const about =
    rows.length > MOST_LINES
      ? sayPlural(
          "The first {count} player’s total over all their matches, evening by evening.",
          "The first {count} players’ total over all their matches, evening by evening.",
          MOST_LINES,
          { count: MOST_LINES },
        )
      : say("Each player’s total over all their matches, evening by evening.");
  return panel(
    "",
    say("The season"),
    hint(about),
    runningTotals(say("Chart of the running totals over the season"), lines, labels, 4),
  );
}

/** @param {Page} page */
function remarks({ league: { best, min_hands: least }, standings }) {
  const [leftOut, warnings] = [standings.excluded.length, standings.warnings.length];
  const unfinished = standings.provisional.length;
  const problems = sentences(
    leftOut > 0 &&
      sayPlural("{count} match is left out.", "{count} matches are left out.", leftOut, {
        count: leftOut,
      }),
    warnings > 0 &&
      sayPlural("{count} thing needs a look.", "{count} things need a look.", warnings, {
        count: warnings,
      }),
  );
  return [
    problems !== "" &&
      el(
        "p",
        { class: "caution" },
        nodeSentences(problems, el("a", { href: linkTo("matches") }, say("See why"))),
      ),
    hint(
      sentences(
        unfinished > 0 &&
          sayPlural(
            "* Provisional, with the hands so far of {count} unfinished match.",
            "* Provisional, with the hands so far of {count} unfinished matches.",
            unfinished,
            { count: unfinished },
          ),
        best !== null &&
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
      ),
    ),
  ];
}

const saveCsv = () =>
  act(say("Downloading…"), async () => {
    const query = { format: "csv", evenings: "true", rank_by: state.rankBy };
    download(
      new File(
        [(await leagues.at(state.access, "/standings", { query })).content],
        sayIn("a file’s name", "standings.csv"),
      ),
    );
  });

/** @param {Page} page */
export function standingsView(page) {
  const { league, standings } = page;
  const mayAdd = league.role === "director" || league.role === "scorer";
  const dates = [
    ...new Set(standings.standings.flatMap(({ evenings = {} }) => Object.keys(evenings))),
  ].sort();
  const known = dates.filter((date) => date !== "undated");
  const spansYears = Date.parse(known.at(-1) ?? "") - Date.parse(known[0]) > 360 * 86_400_000;
  const labels = dates.map((date) => (date === "undated" ? say("No date") : day(date, spansYears)));
  const evenings = dates.map((date, index) => ({
    heading: labels[index].replace(" ", "\u00a0"),
    /** @param {LeagueRow} row */
    cell: ({ evenings = {} }) => (date in evenings ? signed(evenings[date]) : "–"),
  }));
  /** @param {string} rankBy */
  const rank = (rankBy) =>
    act(say("Ranking…"), async () =>
      change({ rankBy: rankBy === league.rank_by.split(",")[0] ? "" : rankBy }),
    );
  const hidesOld = !state.showsAll && dates.length > LATEST_EVENINGS;
  const content = standings.standings.length > 0 && [
    drawStandings(standings, hidesOld ? evenings.slice(-LATEST_EVENINGS) : evenings, playerLink),
    actions(
      rankings(standings.rank_by, rank),
      hidesOld &&
        button(
          sayPlural("Show all {count} evening", "Show all {count} evenings", dates.length, {
            count: dates.length,
          }),
          () => change({ showsAll: true }),
        ),
      button(say("Download CSV"), saveCsv),
      button(say("Print"), () => window.print()),
    ),
  ];
  return [
    panel(
      "league",
      say("League table"),
      mayAdd && actions(addButtons()),
      remarks(page),
      content ||
        el(
          "p",
          {},
          sentences(
            say("No match counts yet."),
            mayAdd && say("Add some files, or drop them here."),
          ),
        ),
    ),
    dates.length > 0 && chartView(standings.standings, dates, labels),
    panel(
      "no-print",
      say("The members’ link"),
      hint(say("Anyone who has it can read the table and the rulings, and change nothing.")),
      el("div", { class: "share" }, copyable(say("The members’ link"), membersLink())),
    ),
  ];
}
