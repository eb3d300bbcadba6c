// A league's settings, its export and its keys.

import { say, sayIn, sayPlural } from "../../language.js";
import { addressOf, remember } from "../../state/leagues.js";
import { copyable } from "../../views/copying.js";
import { button, el, hint, panel } from "../../views/dom.js";
import { labelled, named, weave } from "../../views/words.js";
import {
  changeSettings,
  deleteLeague,
  merge,
  replaceOwnKey,
  saveExport,
} from "../actions/directing.js";
import { ownAddress, state } from "../store.js";
import { ifSure } from "./asking.js";
import { actions, field, form, select } from "./parts.js";

/** @import { Page } from "../store.js" */

/** @type {Record<string, string>} */
const RANKINGS = {
  total: say("Total"),
  "total,wins": say("Total, then wins"),
  wins: say("Wins"),
  "wins,total": say("Wins, then total"),
  average: say("Average a hand"),
  rating: say("Rating"),
};
const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** @param {string} value */
export const nameField = (value) =>
  field(
    sayIn("of a league", "Name"),
    el("input", {
      name: "name",
      value,
      required: true,
      maxlength: 120,
      placeholder: say("Winter season"),
    }),
  );

/** @param {string} value */
export const houseRulesField = (value) =>
  field(
    say("House rules, if you have any"),
    // Translators: "hands" is the house rule of keywords.po.
    el("input", { name: "options", value, placeholder: say("such as hands 8"), ...AS_TYPED }),
    // Translators: the scorer is the page that keeps score on a phone.
    say("For files that don’t give them, and for the scorer."),
  );

/** @param {string} chosen */
export function rankingField(chosen) {
  // An app may have set an order that the page doesn't offer.
  const inWords = chosen
    .split(",")
    .map((one) => RANKINGS[one] ?? one)
    .join(" › ");
  return field(
    say("Rank by"),
    select("rank_by", Object.entries({ [chosen]: inWords, ...RANKINGS }), chosen),
  );
}

/** @type {(name: string, label: string, checked: boolean) => HTMLElement} */
const tick = (name, label, checked) =>
  el("label", { class: "tick" }, el("input", { type: "checkbox", name, checked }), label);

/** @type {(name: string, value: number | null) => HTMLElement} */
const count = (name, value) =>
  el("input", { name, value: value || "", type: "number", min: 0, inputmode: "numeric" });

/** @param {Page} page */
function rulesView({ league, games }) {
  const options = Object.entries(games.find(({ game }) => game === league.game)?.options ?? {});
  /** @param {(name: string) => string} given */
  function send(given) {
    const save = () =>
      changeSettings({
        name: given("name"),
        options: given("options"),
        apply_to_earlier: Boolean(given("earlier")),
        rank_by: given("rank_by"),
        min_hands: Number(given("min_hands")),
        best: Number(given("best")),
        provisional: Boolean(given("provisional")),
      });
    const { matches } = league.used;
    const question = sayPlural(
      "Score {count} match again by these rules?",
      "Score {count} matches again by these rules?",
      matches,
      { count: matches },
    );
    const advice = say(
      "Totals and wins may change: a match that is now too short has no winner. A file that states a rule itself keeps it. History can take this back.",
    );
    (given("earlier")
      ? ifSure(question, advice, sayIn("house rules", "Apply them"), save)
      : save)();
  }
  return form(
    say("Save"),
    send,
    nameField(league.name),
    houseRulesField(league.house_rules),
    tick("earlier", say("Apply them to the matches so far, too"), false),
    el(
      "details",
      {},
      el("summary", {}, say("The house rules of this game")),
      options.map(([name, { description }]) => hint(labelled(el("code", {}, name), description))),
    ),
    rankingField(league.rank_by),
    field(say("Hands needed to be ranked"), count("min_hands", league.min_hands)),
    field(say("Count only each player’s best so many matches"), count("best", league.best)),
    tick("provisional", say("Count the hands so far of unfinished matches"), league.provisional),
  );
}

/** @param {Page} page */
function spellingsView({ league: { aliases, dismissed }, table }) {
  const pairs = Object.entries(aliases);
  /** @param {string} spelling */
  const part = (spelling) =>
    changeSettings({ aliases: Object.fromEntries(pairs.filter(([one]) => one !== spelling)) });
  /** @param {string} name */
  const player = (name) =>
    el("input", { name, required: true, list: "players", maxlength: 80, ...AS_TYPED });
  return [
    hint(say("Count two spellings as one player. The files stay as they are.")),
    pairs.map(([spelling, name]) =>
      actions(
        el(
          "span",
          {},
          weave(say("{spelling} counts as {name}"), {
            spelling: named(spelling),
            name: named(name),
          }),
        ),
        button(sayIn("two spellings of a name", "Part them"), () => part(spelling)),
      ),
    ),
    el(
      "datalist",
      { id: "players" },
      table.standings.map(({ player }) => el("option", { value: player })),
    ),
    form(
      sayIn("two spellings of a name", "Merge them"),
      (given) => merge(given("spelling"), given("player")),
      field(say("The spelling"), player("spelling")),
      field(
        sayIn("a field for the player that a spelling stands for", "counts as"),
        player("player"),
      ),
    ),
    dismissed.length > 0 &&
      actions(
        button(say("Show the warnings that were put aside"), () =>
          changeSettings({ dismissed: [] }),
        ),
      ),
  ];
}

function forgetKey() {
  remember(state.door.id, { key: null });
  location.replace(ownAddress("league", { id: state.door.id }));
  location.reload();
}

/** @param {Page} page */
export function settingsView(page) {
  const { used, most } = page.league;
  const share = Math.max(
    used.matches / most.matches,
    used.versions / most.versions,
    used.bytes / most.bytes,
  );
  return [
    panel("", say("Settings"), rulesView(page)),
    panel("", say("Spellings"), spellingsView(page)),
    panel(
      "",
      sayIn("the league", "Back it up"),
      hint(
        say(
          "The export has every file, version and setting. The league has used {percent}% of its room.",
          { percent: Math.ceil(100 * share) },
        ),
      ),
      actions(button(say("Download the export"), saveExport)),
    ),
    panel(
      "",
      say("The director’s link"),
      hint(say("Keep it to yourself. If somebody else has seen it, replace it.")),
      el("div", { class: "share" }, copyable(say("Your link"), addressOf("league", state.door))),
      actions(
        button(
          say("Replace the link"),
          ifSure(
            say("Replace the director’s link?"),
            say("The old one will stop working, on every device."),
            sayIn("the director’s link", "Replace it"),
            replaceOwnKey,
          ),
        ),
        button(
          say("Forget it on this device"),
          ifSure(
            say("Forget the key here?"),
            say("You will need the link to direct the league again."),
            sayIn("the director’s link", "Forget it"),
            forgetKey,
          ),
        ),
      ),
    ),
    panel(
      "",
      say("Delete the league"),
      actions(
        button(
          say("Delete…"),
          ifSure(
            say("Delete this league?"),
            say("Its links will stop working. For 30 days, yours can restore it."),
            sayIn("the league", "Delete it"),
            deleteLeague,
          ),
        ),
      ),
    ),
  ];
}
