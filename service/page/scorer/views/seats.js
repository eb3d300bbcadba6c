// Dialogs for sitting out, substituting, joining, leaving and renaming.

import { say, sayIn } from "../../app/language.js";
import { closePopups, closingButton } from "../../app/popups.js";
import { changeScorer } from "../../app/store.js";
import { button, el } from "../../components/dom.js";
import { form, input, NAME_INPUT, radios, suggestions, textOf } from "../../components/fields.js";
import { named } from "../../components/words.js";
import { nameTakenText } from "../actions/matches.js";
import { knownSpelling, renamePlayer, reseat, sitOut, substitute } from "../actions/seating.js";
import { allPlayers, atTable, lastIndex, playerCounts, spliced } from "../state/match.js";
import { without } from "../state/moves.js";
import { tidyName } from "../state/renaming.js";
import { keysView, nameToggles } from "./asks.js";
import { handNumber, openMatchPopup } from "./parts.js";

/** @import { Match } from "../state/match.js" */

/**
 * @param {Match} match
 * @param {number} index
 * @param {string[]} picked
 * @param {(picked: string[]) => void} pick
 * @param {() => void} finish
 */
export function sitOutKeys(match, index, picked, pick, finish) {
  const names = atTable(match, index);
  /** @param {string[]} out */
  const isPlayable = (out) => playerCounts(match).includes(names.length - out.length);
  const fits = isPlayable(picked);
  const label =
    fits && picked.length === 0 ? say("Nobody") : sayIn("go on to the next step", "Next");
  const next = button(label, finish, { class: "whole primary", disabled: !fits });
  /** @param {string[]} ticked If only one player can sit out, a tap on another moves the tick. */
  function onToggle(ticked) {
    const leavesWrongNumber = fits && ticked.length > 1 && !isPlayable(ticked);
    pick(picked.length === 1 && leavesWrongNumber ? without(ticked, picked) : ticked);
  }
  return keysView(names.length > 6 ? "many" : "few", nameToggles(names, picked, onToggle), next);
}

/** @type {(match: Match, index: number) => void} */
export function openSittingOut({ pages }, index) {
  let picked = pages[index].hand.out ?? [];
  /** @param {string[]} names */
  function pick(names) {
    picked = names;
    changeScorer();
  }
  openMatchPopup(say("Who sits this hand out?"), (match) =>
    sitOutKeys(match, index, picked, pick, () => [closePopups(), sitOut(index, picked)]),
  );
}

/**
 * Asks for one of the players, and for a name that nobody else has.
 * @type {(title: string, legend: string, act: (match: Match, name: string, player: string) => void, isRenaming?: boolean) => void}
 */
function openNameForm(title, legend, act, isRenaming = false) {
  let objection = "";
  openMatchPopup(title, (match) => {
    const [everyone, seated] = [allPlayers(match), atTable(match, lastIndex(match))];
    const names = isRenaming ? everyone : seated;
    /** @param {FormData} values */
    function send(values) {
      const [typed, player] = [tidyName(textOf(values, "name")), textOf(values, "player")];
      const known = knownSpelling(match, typed);
      // Renaming may change only a name's capitals, but it must never merge two players.
      const isTaken = names.includes(known) && !(isRenaming && known === player);
      objection = isTaken ? nameTakenText(known) : "";
      if (isTaken) return changeScorer();
      closePopups();
      return act(match, isRenaming ? typed : known, player);
    }
    const name = { ...NAME_INPUT, name: "name", required: true, pattern: ".*\\S.*", list: "away" };
    const from = say("The change applies from hand {number} on.", {
      number: handNumber(match, lastIndex(match)),
    });
    return form(
      say("Save"),
      send,
      radios(
        legend,
        "player",
        names.map((player) => [player, named(player)]),
      ),
      input(isRenaming ? say("New name") : say("Name"), name, !isRenaming && from),
      suggestions(
        "away",
        everyone.filter((player) => !names.includes(player)),
      ),
      el("p.objection", { role: "alert" }, objection),
    );
  });
}

export const openRenaming = () =>
  openNameForm(
    say("Rename a player"),
    say("Who?"),
    (_, name, old) => renamePlayer(old, name),
    true,
  );

export const openSubstitute = () =>
  openNameForm(
    say("A substitute"),
    sayIn("heading of the players whom a substitute could replace", "In place of"),
    (_, name, leaver) => substitute(leaver, name),
  );

export const openJoining = () =>
  openNameForm(
    say("Someone joins"),
    sayIn("heading of the players whom a newcomer could sit after", "Plays after"),
    (match, name, neighbour) => {
      const names = atTable(match, lastIndex(match));
      reseat(spliced(names, names.indexOf(neighbour) + 1, 0, name));
    },
  );

export const openLeaving = () =>
  openMatchPopup(say("Who leaves?"), (match) => {
    const names = atTable(match, lastIndex(match));
    /** @param {string} name */
    const key = (name) =>
      closingButton(named(name), () => reseat(names.filter((player) => player !== name)));
    return keysView("few", names.map(key));
  });
