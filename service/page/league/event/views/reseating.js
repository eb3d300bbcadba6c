// The director's changes to a round that is already seated.

import { say } from "../../../app/language.js";
import { closePopups, openPopup } from "../../../app/popups.js";
import { button, hint } from "../../../components/dom.js";
import { form, select, textOf } from "../../../components/fields.js";
import { askingButton } from "../../views/upkeep.js";
import { changeEvent } from "../actions.js";
import { byName, tableTitle } from "../model.js";

/** @import { EventRound, LeagueEvent } from "#api" */
/** @import { Child } from "../../../components/dom.js" */
/** @import { Choices } from "../../../components/fields.js" */

const NOWHERE = say("Not in this round");
const ONLY_BEFORE_PLAY = say(
  "This works until a table has saved a hand. Its QR code stays the same.",
);

/** @type {(event: LeagueEvent, round: EventRound) => Choices} */
function playerChoices({ players }, { tables, byes }) {
  const places = new Map(
    tables.flatMap((table) => table.players.map((id) => [id, tableTitle(table.number)])),
  );
  return byName(players).map(({ id, label }) => [
    id,
    `${label} · ${places.get(id) ?? (byes.includes(id) ? say("Bye") : NOWHERE)}`,
  ]);
}

/** @type {(event: LeagueEvent, round: EventRound) => void} */
function openSwap(event, round) {
  /** @param {FormData} values */
  function send(values) {
    closePopups();
    const players = [values.get("first"), values.get("second")].map(Number);
    changeEvent(
      event,
      "POST",
      `/rounds/${round.number}/swaps`,
      { players },
      say("They have changed places."),
    );
  }
  const choices = playerChoices(event, round);
  const fields = [
    select(say("Player"), "first", choices),
    select(say("Changes places with"), "second", choices),
  ];
  openPopup(say("Swap two players"), () =>
    form(say("Swap them"), send, fields, hint(ONLY_BEFORE_PLAY)),
  );
}

/** @type {(event: LeagueEvent, round: EventRound) => void} */
function openMove(event, round) {
  /** @param {FormData} values */
  function send(values) {
    const [player, place] = [Number(values.get("player")), textOf(values, "place")];
    /** @type {(ids: number[], here: string) => number[]} */
    const moved = (ids, here) =>
      here === place ? [...new Set([...ids, player])] : ids.filter((id) => id !== player);
    const tables = round.tables.map(({ players, number }) => moved(players, String(number)));
    closePopups();
    changeEvent(
      event,
      "PUT",
      `/rounds/${round.number}`,
      { tables, byes: moved(round.byes, "bye") },
      say("Saved."),
    );
  }
  /** @type {Choices} */
  const places = round.tables
    .filter(({ status }) => status === "missing")
    .map(({ number }) => [number, tableTitle(number)]);
  const fields = [
    select(say("Player"), "player", playerChoices(event, round)),
    select(say("Goes to"), "place", [...places, ["bye", say("Bye")], ["", NOWHERE]]),
  ];
  openPopup(say("Move a player"), () => form(say("Save"), send, fields, hint(ONLY_BEFORE_PLAY)));
}

/** @type {(event: LeagueEvent, round: EventRound) => Child} */
export function reseatingButtons(event, round) {
  const isOpen =
    round === event.rounds.at(-1) && round.tables.every(({ status }) => status === "missing");
  return [
    button(say("Swap two players"), () => openSwap(event, round)),
    button(say("Move a player"), () => openMove(event, round)),
    isOpen &&
      askingButton(
        say("Take the round back"),
        say("Take the round back?"),
        say("Its QR codes stop working. You can then seat it again."),
        () => changeEvent(event, "DELETE", `/rounds/${round.number}`),
      ),
  ];
}
