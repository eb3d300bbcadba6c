// The form for a new match, filled in as it was last time, and the list of stored matches.

import { ownAddress } from "../../app/address.js";
import { gameCalled, gameChoices, gamesWarning } from "../../app/games.js";
import { say, sayIn, sayPlural } from "../../app/language.js";
import { confirmThen } from "../../app/popups.js";
import { masthead } from "../../app/screen.js";
import { state } from "../../app/store.js";
import { actions, button, byId, el, hint, link, panel } from "../../components/dom.js";
import { input, NAME_INPUT, radios, suggestions, textOf } from "../../components/fields.js";
import { houseRuleFields } from "../../components/house-rule-fields.js";
import { rulesIn, rulesInWords } from "../../components/house-rules.js";
import { COMMA, dated, joined, named } from "../../components/words.js";
import { join } from "../actions/joining.js";
import {
  beginMatch,
  playerCountText,
  rememberSetup,
  rememberTable,
  setup,
  tableFor,
} from "../actions/matches.js";
import { isBlank, isOver } from "../state/match.js";
import { forget, hasLaterMatches, resume, storedMatches } from "../state/persistence.js";
import { savedView } from "./league.js";
import { gameTitle, onlyInBrowser } from "./parts.js";

/** @import { Game } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { Choices } from "../../components/fields.js" */
/** @import { Joining } from "../state/editing.js" */
/** @import { Match } from "../state/match.js" */

const MAX_NAMES = 20;

/** @type {(game: Game | undefined, extraNames?: string[]) => void} */
function readForm(game, extraNames = []) {
  const values = new FormData(byId("setup", HTMLFormElement));
  const slug = textOf(values, "game") || game?.game;
  if (!game || slug !== game.game) return rememberSetup({ game: slug });
  const names = [...values.getAll("name").map(String), ...extraNames];
  return rememberTable(
    game,
    names,
    rulesIn(game, values),
    values.get("way") === "card" ? "card" : "result",
  );
}

/** @param {Game} game */
function tableFields(game) {
  const [{ names, options, way }, league] = [tableFor(game), state.scorer.joining?.league];
  const nameFields = names.map((defaultValue, i) => {
    const attributes = { ...NAME_INPUT, name: "name", list: league && "members", defaultValue };
    return input(say("Player {number}", { number: i + 1 }), attributes);
  });
  const hasRoom = names.length < (game.fixed_seats ? Math.max(...game.players) : MAX_NAMES);
  const add = hasRoom && button(say("Add a player"), () => readForm(game, [""]));
  /** @type {Choices} */
  const ways = [
    ["result", [say("By result"), el("small", say("A few taps a hand"))]],
    ["card", [say("By card"), el("small", say("Every play is refereed"))]],
  ];
  const legend = el("legend", say("The players, in order of play"));
  return el(
    "div",
    { key: league?.key ?? game.game },
    el("fieldset", legend, hint(playerCountText(game)), nameFields, add),
    league
      ? suggestions("members", league.members)
      : [el("h3", say("House rules")), houseRuleFields(game, options)],
    radios(say("How will you keep score?"), "way", ways, way),
    el("button.primary.whole", say("Start the match")),
  );
}

/** @param {Match} match */
function earlierMatch(match) {
  const { id, players, pages } = match;
  const [game, started] = [gameTitle(match), dated(match.started)];
  const count = pages.filter((page) => !isBlank(page)).length;
  // Translators: when a match began, and how long it is.
  const about = sayPlural("{started}, {count} hand", "{started}, {count} hands", count, {
    started,
    count,
  });
  const question = say("Delete {game} of {started} from this browser? That can’t be undone.", {
    game,
    started,
  });
  const label = isOver(match)
    ? sayIn("a match that is over; a narrow button", "Open")
    : sayIn("with a match; a narrow button", "Carry on");
  return el(
    "li",
    { key: id },
    el(
      "span",
      el("b", game),
      ` ${about}`,
      el("small", joined(players.map(named), COMMA)),
      savedView(match),
    ),
    button(label, () => resume(id)),
    button(say("Delete"), () => confirmThen(question, null, say("Delete"), () => forget(id))),
  );
}

/** @type {(joining: Joining, game?: Game) => Child} */
function joiningView({ league, trouble }, game) {
  if (!league && !trouble) return el("p", say("Joining the league…"));
  const alone = link(sayIn("without the league", "Keep score without it"), ownAddress("score"));
  if (!league) return [el("p.objection", trouble), actions(button(say("Try again"), join), alone)];
  const about = [league.title, league.name, game?.title].flatMap((text) => text || []);
  const rules = game ? rulesInWords(game, league.options) : [];
  return [
    el("p", joined([...about.map(named), ...rules], " · ")),
    hint(say("Each hand is saved to the league when it has been scored.")),
  ];
}

export function setupView() {
  const { joining } = state.scorer;
  const [earlier, game] = [
    joining ? [] : storedMatches(),
    gameCalled(joining ? joining.league?.game : setup().game),
  ];
  /** @param {Event} event */
  const onsubmit = (event) => [event.preventDefault(), readForm(game), game && beginMatch(game)];
  const games =
    state.games.length > 0 && radios(say("The game"), "game", gameChoices().slice(1), game?.game);
  const fields = el(
    "form",
    { id: "setup", oninput: () => readForm(game), onsubmit },
    joining ? joiningView(joining, game) : games || gamesWarning(),
    game && tableFields(game),
    el("p.objection", { role: "alert" }, state.message),
  );
  const aboutLater = say(
    "A later version of Cardref has stored matches on this device. They are safe, but this version can’t open them.",
  );
  const list = [hint(onlyInBrowser()), el("ul.earlier", earlier.map(earlierMatch))];
  return [
    masthead(),
    el(
      "main.setup",
      panel("", say("Keep score"), fields),
      hasLaterMatches() && hint(aboutLater),
      earlier.length > 0 && panel("", say("Matches on this device"), list),
    ),
  ];
}
