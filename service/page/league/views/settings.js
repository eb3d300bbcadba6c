// A league's settings.

import { gameCalled, gameChoices } from "../../app/games.js";
import { say, sayIn, sayPlural } from "../../app/language.js";
import { confirmThen } from "../../app/popups.js";
import { changeLeague, state } from "../../app/store.js";
import { actions, button, el, hint, panel } from "../../components/dom.js";
import {
  dropDown,
  field,
  form,
  input,
  NAME_INPUT,
  suggestions,
  textOf,
  tickBox,
  withValue,
} from "../../components/fields.js";
import { houseRuleFields } from "../../components/house-rule-fields.js";
import { rulesIn } from "../../components/house-rules.js";
import { fillIn, named } from "../../components/words.js";
import { changeSettings, merge } from "../actions/directing.js";
import { rankingFields, rankingIn, SETTINGS } from "../rankings.js";
import { isUnsaved } from "../state.js";
import { discardView, upkeepView } from "./upkeep.js";

/** @import { Child } from "../../components/dom.js" */
/** @import { Game } from "#api" */
/** @import { Rules } from "../../components/house-rules.js" */
/** @import { Page } from "../state.js" */

const FORM_SETTINGS = ["name", "game", "options", ...Object.keys(SETTINGS)];

/** @param {string} defaultValue */
export function nameField(defaultValue) {
  const settings = { required: true, maxlength: 120, placeholder: say("Winter season") };
  return input(sayIn("of a league", "Name"), { name: "name", defaultValue, ...settings });
}

/** @type {(league: Page["league"], values: FormData) => void} */
function send(league, values) {
  const game = gameCalled(textOf(values, "game") || league.game);
  const settings = {
    ...{ game: game?.game, options: game ? rulesIn(game, values) : {} },
    ...rankingIn(values),
    ...(!isUnsaved() && { name: textOf(values, "name"), apply_to_earlier: values.has("earlier") }),
  };
  if (!values.has("earlier")) return void changeSettings(settings);
  const count = league.used?.matches ?? 0;
  const question = sayPlural(
    "Score {count} match again by these rules?",
    "Score {count} matches again by these rules?",
    count,
    { count },
  );
  const advice = say(
    "Totals and wins may change: a match that is now too short has no winner. A file that states a rule itself keeps it. History can take this back.",
  );
  confirmThen(question, advice, sayIn("house rules", "Apply them"), () => changeSettings(settings));
}

/** @param {Page} page */
function settingsForm({ league }) {
  const game = gameCalled(league.game);
  const houseRules = [
    // Translators: the scorer is the page that keeps score on a phone.
    [
      el("h3", say("House rules")),
      hint(say("For files that don’t give them, and for the scorer.")),
    ],
    game && houseRuleFields(game, league.options),
    tickBox(say("Apply them to the matches so far, too"), { name: "earlier" }),
  ];
  return form(
    say("Save"),
    (values) => send(league, values),
    isUnsaved() ? gameFields(league.game, league.options) : [nameField(league.name), houseRules],
    el("h3", say("Standings")),
    rankingFields(league),
  );
}

/** @param {Page} page */
function spellingsView({ league: { aliases, dismissed }, standings }) {
  const pairs = Object.entries(aliases).map(([spelling, name]) => {
    const { [spelling]: _, ...others } = aliases;
    const text = fillIn(say("{spelling} counts as {name}"), {
      spelling: named(spelling),
      name: named(name),
    });
    const label = sayIn("two spellings of a name", "Separate them");
    return actions(
      el("span", text),
      button(label, () => changeSettings({ aliases: others })),
    );
  });
  const player = { ...NAME_INPUT, required: true, list: "players" };
  const showWarnings = () => changeSettings({ dismissed: [] });
  return [
    hint(say("Count two spellings as one player. The files stay as they are.")),
    pairs,
    suggestions(
      "players",
      standings.standings.map((row) => row.player),
    ),
    form(
      sayIn("two spellings of a name", "Merge them"),
      (values) => merge(textOf(values, "spelling"), textOf(values, "player")),
      input(say("The spelling"), { name: "spelling", ...player }),
      input(sayIn("a field for the player that a spelling stands for", "counts as"), {
        name: "player",
        ...player,
      }),
    ),
    dismissed.length > 0 && actions(button(say("Show the hidden warnings"), showWarnings)),
  ];
}

/** @param {Page} page */
export function settingsView(page) {
  // A form's key resets its fields when its own settings change, and keeps typed text otherwise.
  const formKey = JSON.stringify(FORM_SETTINGS.map((name) => Object(page.league)[name]));
  const spellingsKey = JSON.stringify(page.league.aliases);
  return [
    el("div", { key: formKey }, panel("", say("Settings"), settingsForm(page))),
    el("div", { key: spellingsKey }, panel("", say("Spellings"), spellingsView(page))),
    isUnsaved() ? discardView() : upkeepView(page),
  ];
}

/**
 * The list of games, and the house rules of the one that is chosen.
 * @type {(slug: string, stated: Rules) => Child}
 */
export function gameFields(slug, stated) {
  const game = gameCalled(state.league.chosenGame || slug);
  return [
    field(say("Game"), gameList(game)),
    game && houseRuleFields(game, game.game === slug ? stated : {}),
  ];
}

/** @param {Game | undefined} game */
export function gameList(game) {
  const onchange = withValue((chosenGame) => changeLeague({ chosenGame }));
  return dropDown(
    { name: "game", required: true, value: game?.game ?? "", onchange },
    gameChoices(),
  );
}
