// Changes at the table: sitting out, a substitute, and someone who comes or goes.

import { say, sayIn } from "../../language.js";
import { button, el, hint } from "../../views/dom.js";
import { named, weave } from "../../views/words.js";
import { asKnown, reseat, sitOut, substitute } from "../actions/seating.js";
import { atTable, everyone, lastPlace } from "../state/match.js";
import { change } from "../state/store.js";
import { keysView, nameToggles } from "./asks.js";
import { A_NAME, form, input, radios } from "./fields.js";
import { handNumber } from "./numbers.js";
import { closePopups, closing, openPopup } from "./popup.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Match } from "../state/match.js"
 */

/**
 * @param {Match} match
 * @param {number} place
 * @param {string[]} picked
 * @param {(picked: string[]) => void} pick
 * @param {() => void} finish
 */
export function outKeys(match, place, picked, pick, finish) {
  const names = atTable(match, place);
  const fits = match.rules.players.includes(names.length - picked.length);
  const label =
    fits && picked.length === 0 ? say("Nobody") : sayIn("go on to the next step", "Next");
  const next = button(label, finish, { class: "whole primary", disabled: !fits });
  return keysView(names.length > 6 ? "many" : "few", nameToggles(names, picked, pick), next);
}

/** @type {(match: Match, place: number) => void} */
export function openSittingOut({ pages }, place) {
  let picked = pages[place].hand.out ?? [];
  /** @param {string[]} names */
  function pick(names) {
    picked = names;
    change();
  }
  openPopup(say("Who sits this hand out?"), (match) =>
    outKeys(
      match,
      place,
      picked,
      pick,
      closing(() => sitOut(place, picked)),
    ),
  );
}

/**
 * A form for someone who is not at the table, and the seat that they have to do with.
 * @type {(title: string, seat: string, act: (match: Match, name: string, seated: string) => void) => void}
 */
function openNewcomer(title, seat, act) {
  /** @type {Child} */
  let objection = null;
  openPopup(title, (match) => {
    const names = atTable(match, lastPlace(match));
    /** @param {FormData} values */
    function send(values) {
      const name = asKnown(match, String(values.get("name")));
      objection =
        names.includes(name) &&
        weave(say("{name} is already at the table."), { name: named(name) });
      if (objection) return change();
      closePopups();
      return act(match, name, String(values.get("seated")));
    }
    const away = everyone(match).filter((name) => !names.includes(name));
    return form(
      "newcomer",
      say("Save"),
      send,
      input(say("Name"), {
        ...A_NAME,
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
        seat,
        "seated",
        names.map((name) => [name, named(name)]),
      ),
      hint(say("It holds from hand {number} on.", { number: handNumber(match, lastPlace(match)) })),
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
      const names = atTable(match, lastPlace(match));
      reseat(names.toSpliced(names.indexOf(neighbour) + 1, 0, name));
    },
  );

export const openLeaving = () =>
  openPopup(say("Who leaves?"), (match) => {
    const names = atTable(match, lastPlace(match));
    /** @param {string} name */
    const key = (name) =>
      button(
        named(name),
        closing(() => reseat(names.filter((one) => one !== name))),
      );
    return keysView("few", names.map(key));
  });
