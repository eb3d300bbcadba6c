// The help beside the editor. The notation is in the template, and the rules come from the service.

import { tryLoadGames } from "../actions/games.js";
import { say } from "../language.js";
import { currentRuling } from "../state/questions.js";
import { change, state, watch } from "../state/store.js";
import { byId, el, fill, hint, reveal } from "./dom.js";
import { COMMA, optionValue, sentences } from "./words.js";

/** @import { Game, Option } from "#api" */

/** @param {[string, Option]} entry */
function houseRule([name, option]) {
  const choices =
    option.choices.length > 0 && say("One of {choices}.", { choices: option.choices.join(COMMA) });
  const usual =
    option.default !== null && say("Default: {value}.", { value: optionValue(option.default) });
  return [
    el("dt", {}, el("code", {}, name)),
    el("dd", {}, sentences(option.description, choices, usual)),
  ];
}

/** @type {(game: Game, isChosen: boolean) => HTMLElement} */
function rulesView(game, isChosen) {
  const fouls = game.finding_codes.filter(({ kind }) => kind === "illegal");
  return el(
    "details",
    { open: isChosen },
    el("summary", {}, say("The rules of {game}", { game: game.title })),
    game.how_to_play.map((paragraph) => el("p", {}, paragraph)),
    el("h3", {}, say("A hand, as a log has it")),
    el("pre", {}, game.example_log.trim()),
    el("h3", {}, say("House rules")),
    hint(say("Write a name and its value after “Options:”, with commas between several.")),
    el("dl", {}, Object.entries(game.options).map(houseRule)),
    el("h3", {}, say("What Cardref flags")),
    el(
      "ul",
      {},
      fouls.map(({ meaning }) => el("li", {}, meaning)),
    ),
  );
}

export function mountHelp() {
  const [help, toggle] = [byId("help"), byId("toggle-help")];
  toggle.onclick = () => change({ helpIsOpen: !state.helpIsOpen });
  byId("close-help").onclick = () => {
    change({ helpIsOpen: false });
    toggle.focus();
  };
  watch(
    ({ helpIsOpen }) => [helpIsOpen],
    (isOpen) => {
      help.hidden = !isOpen;
      toggle.setAttribute("aria-expanded", String(isOpen));
      if (!isOpen) return;
      tryLoadGames();
      reveal(help);
    },
  );
  watch(
    (state) => [state.games, state.work.game || currentRuling(state)?.verdict?.game],
    (games, chosen) =>
      fill(
        byId("rules"),
        games.map((game) => rulesView(game, game.game === chosen)),
      ),
  );
}
