// Dialogs for sitting out, substituting, joining and leaving.

import { say, sayIn } from "../../language.js";
import { button, el, hint } from "../../views/dom.js";
import { fillIn, named } from "../../views/words.js";
import { knownSpelling, reseat, sitOut, substitute } from "../actions/seating.js";
import { allPlayers, atTable, lastIndex } from "../state/match.js";
import { change } from "../state/store.js";
import { keysView, nameToggles } from "./asks.js";
import { form, input, NAME_INPUT, radios } from "./fields.js";
import { handNumber } from "./hand-numbers.js";
import { closePopups, closing, openPopup } from "./popup.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Match } from "../state/match.js"
 */

/**
 * @param {Match} match
 * @param {number} index
 * @param {string[]} picked
 * @param {(picked: string[]) => void} pick
 * @param {() => void} finish
 */
export function sitOutKeys(match, index, picked, pick, finish) {
  const names = atTable(match, index);
  const fits = match.rules.players.includes(names.length - picked.length);
  const label =
    fits && picked.length === 0 ? say("Nobody") : sayIn("go on to the next step", "Next");
  const next = button(label, finish, { class: "whole primary", disabled: !fits });
  return keysView(names.length > 6 ? "many" : "few", nameToggles(names, picked, pick), next);
}

/** @type {(match: Match, index: number) => void} */
export function openSittingOut({ pages }, index) {
  let picked = pages[index].hand.out ?? [];
  /** @param {string[]} names */
  function pick(names) {
    picked = names;
    change();
  }
  openPopup(say("Who sits this hand out?"), (match) =>
    sitOutKeys(
      match,
      index,
      picked,
      pick,
      closing(() => sitOut(index, picked)),
    ),
  );
}

/**
 * Asks for a newcomer's name, and for the seated player whom they replace or sit after.
 * @type {(title: string, legend: string, act: (match: Match, name: string, seated: string) => void) => void}
 */
function openNewcomer(title, legend, act) {
  /** @type {Child} */
  let objection = null;
  openPopup(title, (match) => {
    const names = atTable(match, lastIndex(match));
    /** @param {FormData} values */
    function send(values) {
      const name = knownSpelling(match, String(values.get("name")));
      objection =
        names.includes(name) &&
        fillIn(say("{name} is already at the table."), { name: named(name) });
      if (objection) return change();
      closePopups();
      return act(match, name, String(values.get("seated")));
    }
    const away = allPlayers(match).filter((name) => !names.includes(name));
    return form(
      "newcomer",
      say("Save"),
      send,
      input(say("Name"), {
        ...NAME_INPUT,
        name: "name",
        required: true,
        pattern: ".*\\S.*",
        list: "away",
      }),
      el(
        "datalist",
        { id: "away" },
        away.map((value) => el("option", { value })),
      ),
      radios(
        legend,
        "seated",
        names.map((name) => [name, named(name)]),
      ),
      hint(say("It holds from hand {number} on.", { number: handNumber(match, lastIndex(match)) })),
      el("p", { class: "objection", role: "alert" }, objection),
    );
  });
}

export const openSubstitute = () =>
  openNewcomer(
    say("A substitute"),
    sayIn("heading of the players whom a substitute could replace", "In place of"),
    (_, name, leaver) => substitute(leaver, name),
  );

export const openJoining = () =>
  openNewcomer(
    say("Someone joins"),
    sayIn("heading of the players whom a newcomer could sit after", "Plays after"),
    (match, name, neighbour) => {
      const names = atTable(match, lastIndex(match));
      reseat(names.toSpliced(names.indexOf(neighbour) + 1, 0, name));
    },
  );

export const openLeaving = () =>
  openPopup(say("Who leaves?"), (match) => {
    const names = atTable(match, lastIndex(match));
    /** @param {string} name */
    const key = (name) =>
      button(
        named(name),
        closing(() => reseat(names.filter((player) => player !== name))),
      );
    return keysView("few", names.map(key));
  });
