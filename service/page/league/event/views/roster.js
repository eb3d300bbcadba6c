// The league's roster, and the forms that add and change its players.

import { gameCalled } from "../../../app/games.js";
import { run } from "../../../app/jobs.js";
import { say, sayIn } from "../../../app/language.js";
import { closePopups, closingButton, openPopup } from "../../../app/popups.js";
import { state } from "../../../app/store.js";
import { actions, button, el, hint, panel } from "../../../components/dom.js";
import {
  chooseFiles,
  field,
  form,
  input,
  NAME_INPUT,
  select,
  textOf,
  tickBox,
} from "../../../components/fields.js";
import { table } from "../../../components/table.js";
import { listedText, named } from "../../../components/words.js";
import * as events from "../../../server/events.js";
import { shown } from "../../state.js";
import { addPlayers, asList, changeRoster } from "../actions.js";
import { byName } from "../model.js";

/** @import { GrownRoster, Member } from "#api" */
/** @import { Child } from "../../../components/dom.js" */
/** @import { Page } from "../../state.js" */

const HEADINGS = [sayIn("start number", "No."), sayIn("narrow column", "Player"), say("Team")];

/** @param {boolean} required */
export const listField = (required) =>
  field(
    say("List of players"),
    el("textarea.list", { name: "players", rows: 6, required, spellcheck: false }),
    say("One player on each line. You can add a start number and a team: 7, Anna, North"),
  );

/** @param {GrownRoster} roster */
function previewView({ players, added, ignored }) {
  const isNew = new Set(added);
  const rows = players
    .filter(({ id }) => isNew.has(id))
    .map(({ number, label, team }) => ({ cells: [number, named(label), named(team ?? "")] }));
  return [
    ignored.length > 0 &&
      el("p.caution", say("Not read: {headings}", { headings: listedText(ignored) })),
    el("div.roster", table(say("Roster"), HEADINGS, rows, 2)),
  ];
}

/** @type {(players: Member[], more?: Child) => Child} */
export function addingView(players, more) {
  /** @param {FormData} values */
  const send = (values) => addPlayers(asList(textOf(values, "players")), previewView);
  const choose = () => chooseFiles({}, ([file]) => addPlayers(file, previewView));
  return panel(
    "no-print",
    say("Add players"),
    el("div", { key: players.length }, form(say("Add to the roster"), send, listField(true))),
    actions(button(say("Choose a CSV file or a workbook…"), choose), more),
  );
}

/** @type {(player: Member, everyone: Member[], more?: Child) => void} */
export function openPlayer(player, everyone, more) {
  const isPaired = gameCalled(shown()?.league.game)?.paired;
  /** @param {FormData} values */
  function send(values) {
    const [name, team, number] = ["name", "team", "number"].map((key) => textOf(values, key));
    const partner = isPaired && { partner: textOf(values, "partner") || null };
    const change = { name, team, number, ranked: values.has("ranked"), ...partner };
    closePopups();
    changeRoster((league) => events.changePlayer(league, player.id, change));
  }
  /** @type {[unknown, Child][]} */
  const partners = byName(everyone).flatMap(({ id, label }) =>
    id === player.id ? [] : [[id, label]],
  );
  const remove = () => changeRoster((league) => events.removePlayer(league, player.id));
  openPopup(named(player.label), () => [
    form(
      say("Save"),
      send,
      input(say("Name"), {
        ...NAME_INPUT,
        name: "name",
        required: true,
        defaultValue: player.name,
      }),
      input(say("Team"), { ...NAME_INPUT, name: "team", defaultValue: player.team }),
      input(say("Start number"), {
        type: "number",
        min: 1,
        name: "number",
        required: true,
        defaultValue: player.number,
      }),
      isPaired &&
        select(say("Fixed partner"), "partner", [["", say("Nobody")], ...partners], player.partner),
      tickBox(say("Has a rank in the standings"), {
        name: "ranked",
        defaultChecked: player.ranked,
      }),
    ),
    actions(more, closingButton(say("Take off the roster"), remove)),
  ]);
}

/** @type {(written: string, onChoose: (label: string) => void) => Promise<unknown>} Asks whom a name means. */
export const choosePlayer = (written, onChoose) =>
  run(say("One moment…"), async () => {
    const { players } = await events.roster(state.league.access);
    /** @type {[string, string][]} */
    const labels = byName(players).map(({ label }) => [label, label]);
    /** @param {FormData} values */
    const send = (values) => [closePopups(), onChoose(textOf(values, "player"))];
    openPopup(named(written), () =>
      form(say("Save"), send, select(say("Player"), "player", labels)),
    );
  });

/** @type {(player: Member, everyone: Member[], isRanked?: boolean) => string} */
export const aboutPlayer = ({ team, partner, ranked }, everyone, isRanked = ranked) =>
  [
    team,
    partner &&
      say("with {partner}", { partner: everyone.find(({ id }) => id === partner)?.label ?? "" }),
    !isRanked && say("Unranked"),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Page} page */
export function rosterView({ roster: players = [], standings }) {
  const rows = [...players]
    .sort((a, b) => a.number - b.number)
    .map((player) => {
      const name = button(named(player.label), () => openPlayer(player, players), {
        class: "name",
      });
      return { cells: [player.number, name, named(aboutPlayer(player, players))] };
    });
  const unknown = standings.warnings.filter(({ code }) => code === "player_unknown");
  const names =
    players.length > 0
      ? unknown.flatMap((warning) => warning.players ?? [])
      : standings.standings.map((row) => row.player);
  const everyone = new Blob([JSON.stringify({ players: [...new Set(names)] })], {
    type: "application/json",
  });
  const addEveryone =
    names.length > 0 &&
    button(say("Add everyone who has played"), () => addPlayers(everyone, previewView));
  const about = say("Once there is a roster, you are asked about any name that isn’t on it.");
  return [
    panel(
      "roster",
      say("Roster"),
      hint(about),
      rows.length > 0 && table(say("Roster"), HEADINGS, rows, 2),
    ),
    addingView(players, addEveryone),
  ];
}
