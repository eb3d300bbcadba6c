// The live table, with a column for each evening, and the chart of the season.

import * as leagues from "../../server/leagues.js";
import { copyable } from "../../views/copying.js";
import { button, download, el, hint, panel } from "../../views/dom.js";
import { runningTotals } from "../../views/scores/chart.js";
import { leagueTable, rankings } from "../../views/standings.js";
import { counted, day, signed } from "../../views/words.js";
import { act } from "../actions/showing.js";
import { change, linkTo, state } from "../store.js";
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
  const who = rows.length > MOST_LINES ? `The first ${MOST_LINES} players’` : "Each player’s";
  return panel(
    "",
    "The season",
    hint(`${who} total over all their matches, evening by evening.`),
    runningTotals("Chart of the running totals over the season", lines, labels, 4),
  );
}

/** @param {Page} page */
function remarks({ league: { best, min_hands: least }, table }) {
  const [leftOut, warnings] = [table.excluded.length, table.warnings.length];
  const toSee = [
    leftOut > 0 && `${counted(leftOut, "match is", "matches are")} left out.`,
    warnings > 0 && `${counted(warnings, "thing needs", "things need")} a look.`,
  ].filter(Boolean);
  return [
    toSee.length > 0 &&
      el(
        "p",
        { class: "caution" },
        toSee.join(" "),
        " ",
        el("a", { href: linkTo("matches") }, "See why"),
      ),
    hint(
      table.provisional.length > 0 &&
        `* Provisional, with the hands so far of ${counted(table.provisional.length, "unfinished match", "unfinished matches")}. `,
      best && `Each player’s best ${counted(best, "match counts", "matches count")}. `,
      least > 0 && `It takes ${counted(least, "hand")} to be ranked.`,
    ),
  ];
}

const saveCsv = () =>
  act("Downloading", async () => {
    const query = { format: "csv", evenings: "true", rank_by: state.rankBy };
    download(
      new File([(await leagues.at(state.door, "/standings", { query })).content], "standings.csv"),
    );
  });

/** @param {Page} page */
export function tableView(page) {
  const { league, table } = page;
  const mayAdd = league.role === "director" || league.role === "scorer";
  const dates = [
    ...new Set(table.standings.flatMap(({ evenings = {} }) => Object.keys(evenings))),
  ].sort();
  const spansYears = Date.parse(dates.at(-1) ?? "") - Date.parse(dates[0]) > 360 * 86_400_000;
  const labels = dates.map((date) => day(date, spansYears));
  const evenings = dates.map((date, place) => ({
    heading: labels[place].replace(" ", "\u00a0"),
    /** @param {LeagueRow} row */
    cell: ({ evenings = {} }) => (date in evenings ? signed(evenings[date]) : "–"),
  }));
  /** @param {string} rankBy */
  const rank = (rankBy) =>
    act("Ranking", async () =>
      change({ rankBy: rankBy === league.rank_by.split(",")[0] ? "" : rankBy }),
    );
  const areSome = !state.showsAll && dates.length > LATEST_EVENINGS;
  const whole = table.standings.length > 0 && [
    leagueTable(table, areSome ? evenings.slice(-LATEST_EVENINGS) : evenings, playerLink),
    actions(
      rankings(table.rank_by, rank),
      areSome && button(`Show all ${dates.length} evenings`, () => change({ showsAll: true })),
      button("Download CSV", saveCsv),
      button("Print", () => window.print()),
    ),
  ];
  return [
    panel(
      "league",
      "League table",
      mayAdd && actions(addButtons()),
      remarks(page),
      whole || el("p", {}, "No match counts yet.", mayAdd && " Add some files, or drop them here."),
    ),
    dates.length > 0 && chartView(table.standings, dates, labels),
    panel(
      "off-paper",
      "The members’ link",
      hint("Anyone who has it can read the table and the rulings, and change nothing."),
      el("div", { class: "share" }, copyable("The members’ link", linkTo())),
    ),
  ];
}
