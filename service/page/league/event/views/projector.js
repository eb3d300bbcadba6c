// The view for a projector. It cycles through the seating, the clock and the standings.

import { say } from "../../../app/language.js";
import { changeLeague, state } from "../../../app/store.js";
import { button, el, link } from "../../../components/dom.js";
import { COMMA, joined, labelled, named } from "../../../components/words.js";
import { figuresOf } from "../../rankings.js";
import { qrImage } from "../../views/qr-codes.js";
import { clockView } from "../clock.js";
import { eventLink, labelOf, roundTitle, tableTitle } from "../model.js";

/** @import { EventRound, LeagueEvent, LeagueRow, TeamRow } from "#api" */
/** @import { Child } from "../../../components/dom.js" */
/** @import { Page } from "../../state.js" */

/** @typedef {{ title: string, draw: () => Child }} Slide */

const SLIDE_MS = 12_000;
const [ROWS_IN_A_COLUMN, MOST_STANDINGS_SLIDES] = [8, 7];

/** @type {<Item>(items: Item[], size: number) => Item[][]} */
const inGroups = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );

/** @type {(event: LeagueEvent, round: EventRound) => Slide[]} */
function seatingSlides(event, { tables, byes }) {
  const isTall = tables.some(({ players }) => players.length > 5);
  /** @param {EventRound["tables"][number]} table */
  const tableView = ({ number, players, status }) =>
    el(
      "section",
      el("h3", tableTitle(number), status === "finished" && " ✓"),
      el(
        "ol",
        players.map((id) => el("li", named(labelOf(event, id)))),
      ),
    );
  const bye =
    byes.length > 0 &&
    el(
      "p",
      labelled(
        say("Bye"),
        joined(
          byes.map((id) => named(labelOf(event, id))),
          COMMA,
        ),
      ),
    );
  return inGroups(tables, isTall ? 3 : 6).map((group) => ({
    title: say("Seating"),
    draw: () => [el("div.wall-tables", group.map(tableView)), bye],
  }));
}

/** @type {(title: string, rankBy: string, rows: (LeagueRow | TeamRow)[]) => Slide[]} */
function standingsSlides(title, rankBy, rows) {
  /** @param {LeagueRow | TeamRow} row */
  const rowView = (row) =>
    el(
      "tr",
      el("td", row.rank ?? "–", row.provisional && "*"),
      el("th", { scope: "row" }, named(String(row["player"] ?? row.team))),
      figuresOf(rankBy, row)
        .slice(0, 2)
        .map(({ text }) => el("td", text)),
    );
  const headings = [
    "#",
    title,
    ...figuresOf(rankBy, {})
      .slice(0, 2)
      .map(({ name }) => name),
  ];
  const head = () =>
    el(
      "thead",
      el(
        "tr",
        headings.map((text) => el("th", { scope: "col" }, text)),
      ),
    );
  /** @param {typeof rows} part */
  const columnsOf = (part) =>
    part.length > ROWS_IN_A_COLUMN ? inGroups(part, Math.ceil(part.length / 2)) : [part];
  return inGroups(rows, 2 * ROWS_IN_A_COLUMN)
    .map(columnsOf)
    .slice(0, MOST_STANDINGS_SLIDES)
    .map((pair) => ({
      title: say("Standings"),
      draw: () =>
        el(
          "div.wall-standings",
          pair.map((column) => el("table", head(), el("tbody", column.map(rowView)))),
        ),
    }));
}

/** @type {(page: Page) => Slide[]} */
function slidesOf({ event, membersCode }) {
  if (!event) return [];
  const [round, { rank_by, standings, teams = [] }] = [event.rounds.at(-1), event.standings];
  const isPlaying = round?.tables.some(({ status }) => status !== "finished");
  const clock = {
    title: say("Time left"),
    draw: () => el("div.wall-clock", clockView(round?.clock, event.skew)),
  };
  const slides = [
    ...(round && isPlaying
      ? [...seatingSlides(event, round), ...(round.clock ? [clock] : [])]
      : []),
    ...standingsSlides(say("Players"), rank_by, standings),
    ...standingsSlides(say("Teams"), rank_by, teams),
    ...(membersCode
      ? [
          {
            title: say("Find your table"),
            draw: () => el("div.wall-clock", qrImage(membersCode.rows)),
          },
        ]
      : []),
  ];
  return slides.length > 0
    ? slides
    : [{ title: "", draw: () => el("p", say("No round has been seated yet.")) }];
}

/** @type {(page: Page) => Child} */
export function projectorView(page) {
  const [{ event }, slides, { first, since, isHeld }] = [page, slidesOf(page), state.league.slides];
  if (!event) return null;
  const index =
    (first + (isHeld ? 0 : Math.floor((Date.now() - since) / SLIDE_MS))) % slides.length;
  /** @type {(step: number, holds: boolean) => void} */
  const show = (step, holds) =>
    changeLeague({
      slides: {
        first: (index + step + slides.length) % slides.length,
        since: Date.now(),
        isHeld: holds,
      },
    });
  const round = event.rounds.at(-1);
  const fill = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return el(
    "main.projector.ticking",
    el(
      "header",
      el("h1", named(event.name)),
      el(
        "h2",
        [round && roundTitle(round.number), slides[index].title].filter(Boolean).join(" · "),
      ),
      clockView(round?.clock, event.skew),
    ),
    el("div.slide", slides[index].draw()),
    el(
      "footer",
      state.league.isBehind && el("b", say("Cardref isn’t answering, so this may be out of date.")),
      el("span", `${index + 1} / ${slides.length}`),
      button(say("Back"), () => show(-1, isHeld)),
      button(say("Next screen"), () => show(1, isHeld)),
      button(say("Stay here"), () => show(0, !isHeld), { "aria-pressed": String(isHeld) }),
      document.fullscreenEnabled && button(say("Full screen"), fill),
      link(say("Close"), eventLink(event)),
    ),
  );
}
