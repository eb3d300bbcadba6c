// One round's tables, with the director's controls for it.

import { go } from "../../../app/address.js";
import { say, sayIn, sayPlural } from "../../../app/language.js";
import { closePopups, openPopup } from "../../../app/popups.js";
import { actions, button, el, hint, link, panel, printButton } from "../../../components/dom.js";
import { forgetFormEdits, form, input, select, textOf } from "../../../components/fields.js";
import { COMMA, joined, labelled, listedText, named, signed } from "../../../components/words.js";
import { isDirector, linkTo } from "../../state.js";
import { attentionView } from "../../views/attention.js";
import { decisionButtons } from "../../views/deciding.js";
import { changeEvent, seatRound } from "../actions.js";
import { clockView } from "../clock.js";
import {
  eventLink,
  labelOf,
  playersIn,
  roundTitle,
  STATUSES,
  shownRound,
  tableTitle,
  unfinishedTables,
} from "../model.js";
import { framed, roundLinks } from "./frame.js";
import { mySeatView } from "./my-seat.js";
import { paperButtons } from "./paper.js";
import { reseatingButtons } from "./reseating.js";

/** @import { EventRound, EventTable, LeagueEvent } from "#api" */
/** @import { Child } from "../../../components/dom.js" */
/** @import { TimedEvent } from "../../../server/events.js" */

/** @type {[string, string][]} */
const METHODS = [
  ["fresh", say("Fresh opponents")],
  ["swiss", say("Swiss: near in the standings, without repeats")],
  ["standing", say("Strictly by standing, for a final round")],
];

/** @param {LeagueEvent} event */
function nextRoundView(event) {
  const [number, count] = [event.rounds.length + 1, event.present];
  const isOver = number > event.planned_rounds;
  const seat = form(
    say("Seat round {number}", { number }),
    (values) => seatRound(event, textOf(values, "method") || "fresh"),
    number > 1 && select(say("Seating"), "method", METHODS, "fresh"),
  );
  const present = sayPlural(
    "{count} player is checked in.",
    "{count} players are checked in.",
    count,
    { count },
  );
  const content = [
    el("p", present, " ", link(say("Check-in"), eventLink(event, "check-in"))),
    seat,
  ];
  if (!isOver) return el("div", { key: number }, panel("no-print", say("The next round"), content));
  const prizes =
    unfinishedTables(event) === 0 &&
    el("p", link(say("See the prize list"), eventLink(event, "prizes")));
  return panel(
    "no-print",
    say("This is the last round"),
    prizes,
    el("details", el("summary", say("Play one more round")), content),
  );
}

/** @type {(event: TimedEvent, round: EventRound) => Child} */
function clockButtons(event, { number, clock }) {
  /** @type {(action: string, minutes?: string) => unknown} */
  const send = (action, minutes) =>
    changeEvent(event, "POST", `/rounds/${number}/clock`, { action, minutes });
  /** @param {FormData} values */
  const set = (values) => [
    closePopups(),
    send(clock?.ends ? "start" : "reset", textOf(values, "minutes")),
  ];
  const minutes = {
    type: "number",
    name: "minutes",
    min: 1,
    max: 1440,
    required: true,
    autofocus: true,
  };
  const label = clock ? say("Change the time") : say("Add a clock");
  const open = () =>
    openPopup(label, () => form(say("Set the clock"), set, input(say("Minutes left"), minutes)));
  return [
    clock &&
      (clock.ends
        ? button(say("Pause the clock"), () => send("pause"))
        : button(say("Start the clock"), () => send("start"))),
    button(label, open),
  ];
}

/** @type {(event: LeagueEvent, round: EventRound) => Child} */
function deskForm(event, { number, tables }) {
  const table = {
    id: "table-number",
    name: "table",
    type: "number",
    min: 1,
    max: tables.length,
    required: true,
  };
  /** @param {FormData} values */
  const open = (values) => [
    forgetFormEdits(),
    go(eventLink(event, "desk", number, Number(values.get("table")))),
  ];
  return el(
    "div.inline.no-print",
    form(say("Type its sheet"), open, input(say("Table number"), table)),
  );
}

/** @type {(event: LeagueEvent, round: EventRound, table: EventTable) => Child} */
function tableView(event, round, { number, match, players, status, totals }) {
  // Once a table has begun, its match says who played, as a substitute may have come.
  const names =
    status === "missing" || Object.keys(totals).length === 0
      ? players.map((id) => labelOf(event, id))
      : Object.keys(totals);
  const seats = names.map((name) =>
    el("li", named(name), status !== "missing" && el("b", signed(totals[name]))),
  );
  const [penalty] = decisionButtons({ name: match });
  return el(
    "section.table-card",
    { key: number, class: status, "aria-label": tableTitle(number) },
    el("h3", tableTitle(number), el("small.no-print", STATUSES[status])),
    el("ol", seats),
    actions(
      isDirector() &&
        link(
          sayIn("a table’s score sheet", "Sheet"),
          eventLink(event, "desk", round.number, number),
        ),
      status !== "missing" && link(say("Ruling"), linkTo("match", match)),
      isDirector() && penalty,
    ),
  );
}

/** @type {(event: LeagueEvent, round: EventRound) => Child} Who has come or gone since the round was seated. */
function changesView(event, round) {
  const seated = new Set(playersIn(round));
  const waiting = new Set(
    round.tables.flatMap(({ status, players }) => (status === "missing" ? players : [])),
  );
  /** @type {(fits: (player: LeagueEvent["players"][number]) => boolean) => string} */
  const names = (fits) => listedText(event.players.filter(fits).map(({ label }) => label));
  const late = names(({ id, status }) => status === "present" && !seated.has(id));
  const gone = names(({ id, status }) => status !== "present" && waiting.has(id));
  return [
    late &&
      el("p.caution.no-print", say("Checked in, but not in this round: {names}", { names: late })),
    gone &&
      el("p.caution.no-print", say("Seated, but no longer checked in: {names}", { names: gone })),
  ];
}

/** @type {(event: TimedEvent, round: EventRound) => Child} */
function roundView(event, round) {
  const counts = Object.entries(STATUSES).flatMap(([key, label]) => {
    const count = round.tables.filter(({ status }) => status === key).length;
    return count > 0 ? [labelled(label, count)] : [];
  });
  const byes = round.byes.map((id) => named(labelOf(event, id)));
  const controls = isDirector() && [
    round === event.rounds.at(-1) && changesView(event, round),
    deskForm(event, round),
  ];
  return panel(
    "round",
    roundTitle(round.number),
    el(
      "p.progress.no-print",
      el("span", joined(counts, " · ")),
      clockView(round.clock, event.skew),
    ),
    isDirector() &&
      actions(
        link(say("QR codes for the tables"), eventLink(event, "codes", round.number)),
        paperButtons(event, round),
        clockButtons(event, round),
        printButton(),
      ),
    controls,
    el(
      "div.table-cards",
      round.tables.map((table) => tableView(event, round, table)),
    ),
    byes.length > 0 && el("p", labelled(say("Bye"), joined(byes, COMMA))),
    hint(say("The players are in order of play. The last one deals first.")),
    isDirector() && actions(reseatingButtons(event, round)),
  );
}

export const roundsView = framed((event) => {
  const round = shownRound(event);
  const isNextDue = !round || unfinishedTables(event) === 0;
  const next = isDirector() && nextRoundView(event);
  return [
    isDirector() ? attentionView(event.standings, true) : mySeatView(event),
    isNextDue && next,
    roundLinks(event, "event", round?.number),
    round
      ? roundView(event, round)
      : !isDirector() && el("p", say("No round has been seated yet.")),
    !isNextDue && next,
  ];
});
