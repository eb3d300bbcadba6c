// An evening's files: the league table, what was left out, and each table's ruling.

import { call, form } from "./api.js";
import { button, counted, download, el, fill, panel, signed, table } from "./dom.js";

const COLUMNS = { rank: "Rank", player: "Player", total: "Total", wins: "Wins", matches: "Matches", hands: "Hands", illegal_plays: "Illegal plays" };

function leagueTable({ standings }) {
  if (standings.length === 0) return el("p", {}, "No file could be counted.");
  // Not in a column of its own, which a phone would hide beside the accusation.
  const doubts = ({ doubtful_plays: count }, key) => key === "illegal_plays" && count > 0 && el("small", {}, `${count} in doubt`);
  const cell = (row, key) => (key === "player" ? el("th", { scope: "row" }, row.player) : el("td", {}, signed(row[key]), doubts(row, key)));
  const rows = standings.map((row) => el("tr", {}, Object.keys(COLUMNS).map((key) => cell(row, key))));
  return table("League table", Object.values(COLUMNS), rows);
}

function fileView(result, file, exclusion, open) {
  const labels = [result.worksheet, result.meta?.date, result.meta?.table && `table ${result.meta.table}`];
  const name = result.match ? [`${file.name}, match ${result.match}`, ...labels.filter(Boolean)].join(" · ") : file.name;
  const notes = result.verdict?.findings.filter(({ kind }) => kind === "notice").length;
  const good = result.verdict?.valid && !exclusion;
  const inDoubt = result.verdict?.findings.every(({ kind, doubtful }) => doubtful || kind === "notice");
  return el(
    "li",
    { class: `finding ${good ? "fine" : exclusion ? "contradiction" : inDoubt ? "doubtful" : "illegal"}` },
    button(
      [
        el("span", { class: "kind file" }, `${good ? "✓" : "!"} ${name}`),
        result.verdict && el("span", {}, result.verdict.ruling),
        notes > 0 && el("span", {}, `It has ${counted(notes, "note")} to read.`),
        exclusion && el("span", {}, el("b", {}, "Left out of the league. "), exclusion.reason),
        el("span", { class: "watch" }, "Open ›"),
      ],
      () => open(file, result.match),
      { class: "said" },
    ),
  );
}

/** The first record decides a league's game, so a stray file of another game must not be first. */
function commonestFirst(results) {
  const gameOf = (result) => result.verdict?.game;
  const times = (game) => (game ? results.filter((result) => gameOf(result) === game).length : 0);
  const [game] = [...new Set(results.map(gameOf))].sort((a, b) => times(b) - times(a));
  return [...results].sort((a, b) => (gameOf(b) === game) - (gameOf(a) === game));
}

export async function leagueView(evening, { game: chosen, options, open, attempt }) {
  const batch = await (await call("v1/batches", { game: chosen, options, detail: "summary" }, form(evening))).json();
  const results = commonestFirst(batch.results);
  const files = [...new Set(results.map(({ index }) => evening[index]))];
  const game = chosen === results[0].verdict?.game && chosen;
  const ranking = el("select", {}, el("option", { value: "total" }, "total"), el("option", { value: "wins" }, "wins"));
  const standings = (format) => call("v1/standings", { game, options, rank_by: ranking.value, format }, form(files));
  const league = await (await standings()).json();
  const holder = el("div", {}, leagueTable(league));
  ranking.onchange = () => attempt(async () => fill(holder, leagueTable(await (await standings()).json())));
  const save = () => attempt(async () => download(await (await standings("csv")).blob(), "standings.csv"));
  const leftOut = league.excluded.length;
  const bySheet = results.some(({ match }) => match);
  const count = results.length - leftOut;
  const taken = bySheet ? `${count} ${count === 1 ? "match" : "matches"}` : counted(count, "file");
  const tally = `${taken} counted${leftOut ? `, and ${leftOut} left out: see below` : ""}.`;
  const item = (result) => {
    const file = evening[result.index];
    const exclusion = league.excluded.find((one) => files[one.index] === file && one.match === result.match);
    return fileView(result, file, exclusion, open);
  };
  return [
    panel(
      "league",
      "League table",
      el("p", { class: "hint" }, tally),
      holder,
      el("div", { class: "actions" }, el("label", {}, "Rank by ", ranking), button("Download CSV", save), button("Print", () => print())),
    ),
    panel("findings", bySheet ? "The matches" : "The files", el("ol", {}, results.map(item))),
  ];
}
