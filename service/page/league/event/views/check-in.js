// The desk's list of who has come, who is late and who has left.

import { say, sayIn } from "../../../app/language.js";
import { closingButton } from "../../../app/popups.js";
import { changeLeague, state } from "../../../app/store.js";
import { actions, button, el, hint, link, panel } from "../../../components/dom.js";
import { form, input, NAME_INPUT, textOf, tickBox, withValue } from "../../../components/fields.js";
import { named } from "../../../components/words.js";
import { addPlayers, asOnePlayer, checkIn } from "../actions.js";
import { byName, eventLink } from "../model.js";
import { framed } from "./frame.js";
import { aboutPlayer, addingView, openPlayer } from "./roster.js";

/** @import { EventPlayer, LeagueEvent } from "#api" */
/** @import { Child } from "../../../components/dom.js" */

/** @param {string} text */
const searchKey = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @type {(event: LeagueEvent, player: EventPlayer) => Child} */
function playerView(event, player) {
  const { id, label, number, status, ranked, ranked_here: isRanked } = player;
  const [isPresent, hasBegun] = [status === "present", event.rounds.length > 0];
  const next = isPresent ? (hasBegun ? "withdrawn" : "absent") : "present";
  const leave = hasBegun ? say("Withdraw") : say("Undo");
  const rank = closingButton(
    isRanked ? say("Leave unranked in this event") : say("Rank in this event"),
    () => checkIn(event, [id], { ranked: !isRanked }),
  );
  const about = [
    number,
    aboutPlayer(player, event.players, ranked && isRanked),
    status === "withdrawn" && say("Withdrawn"),
  ];
  return el(
    "li",
    { key: id, class: status },
    el(
      "span",
      button([isPresent && "✓ ", named(label)], () => openPlayer(player, event.players, rank), {
        class: "name",
      }),
      el("small", about.filter(Boolean).join(" · ")),
    ),
    button(isPresent ? leave : sayIn("verb", "Check in"), () =>
      checkIn(event, [id], { status: next }),
    ),
  );
}

/** @param {LeagueEvent} event */
function newcomerView(event) {
  /** @param {FormData} values */
  function send(values) {
    const [name, team, number] = ["name", "team", "number"].map(
      (key) => textOf(values, key) || null,
    );
    addPlayers(
      asOnePlayer({ name, team, number, ranked: !values.has("stand-in") }),
      undefined,
      event,
    );
  }
  const fields = [
    input(say("Name"), { ...NAME_INPUT, name: "name", required: true }),
    input(say("Team"), { ...NAME_INPUT, name: "team" }),
    input(say("Start number"), { type: "number", min: 1, name: "number" }),
    tickBox(say("A stand-in, who has no rank"), { name: "stand-in" }),
  ];
  const adding = form(say("Add and check in"), send, fields);
  return panel("", say("Someone new"), el("div", { key: event.players.length }, adding));
}

export const checkInView = framed((event) => {
  const { players, present } = event;
  const wanted = searchKey(state.league.search);
  const found = byName(players).filter(
    ({ label, number }) => searchKey(label).includes(wanted) || String(number) === wanted,
  );
  const absent = players.filter(({ status }) => status === "absent").map(({ id }) => id);
  /** @param {KeyboardEvent} pressed */
  function onkeydown(pressed) {
    const byNumber = found.filter(({ number }) => String(number) === wanted);
    const [only, ...others] = byNumber.length > 0 ? byNumber : found;
    if (pressed.key !== "Enter" || pressed.isComposing || !only || others.length > 0) return;
    checkIn(event, [only.id], { status: "present" });
    changeLeague({ search: "" });
  }
  const oninput = withValue((search) => changeLeague({ search }));
  const list = [
    el(
      "p",
      { role: "status" },
      say("Checked in: {present} of {all}", { present, all: players.length }),
    ),
    hint(say("Each new round seats those who are checked in at that moment.")),
    actions(
      absent.length > 0 &&
        button(say("Check everyone in"), () => checkIn(event, absent, { status: "present" })),
      link(say("Go to the rounds"), eventLink(event)),
    ),
    input(
      say("Find a player"),
      { type: "search", value: state.league.search, oninput, onkeydown, autocomplete: "off" },
      say("Type a name or a start number. Enter checks that player in."),
    ),
    el(
      "ul.check-in",
      found.map((player) => playerView(event, player)),
    ),
  ];
  return [
    players.length > 0 && [panel("", say("Check-in"), list), newcomerView(event)],
    addingView(players),
  ];
});
