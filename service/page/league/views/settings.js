// A league's settings, its export and its keys.

import { say, sayIn, sayPlural } from "../../language.js";
import { addressOf, remember } from "../../state/leagues.js";
import { copyable } from "../../views/copying.js";
import { button, el, hint, panel } from "../../views/dom.js";
import { fillIn, labelled, named } from "../../views/words.js";
import {
  changeSettings,
  deleteLeague,
  merge,
  replaceMembersLink,
  replaceOwnKey,
  saveExport,
  saveLinks,
} from "../actions/directing.js";
import { change, membersLink, ownAddress, state } from "../store.js";
import { confirmThen } from "./asking.js";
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
const UNSTATED = "unstated";
/** @type {[string, string][]} */
const DATE_ORDERS = [
  [UNSTATED, say("Ask if it isn’t clear")],
  ["day_first", say("Day, month, year")],
  ["month_first", say("Month, day, year")],
  ["year_first", say("Year, month, day")],
];
const NO_AUTOCORRECT = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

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
    el("input", { name: "options", value, placeholder: say("such as hands 8"), ...NO_AUTOCORRECT }),
    // Translators: the scorer is the page that keeps score on a phone.
    say("For files that don’t give them, and for the scorer."),
  );

/** @param {string} chosen */
export function rankingField(chosen) {
  // An app may have set an order that the page doesn't offer.
  const inWords = chosen
    .split(",")
    .map((key) => RANKINGS[key] ?? key)
    .join(" › ");
  return field(
    say("Rank by"),
    select("rank_by", Object.entries({ [chosen]: inWords, ...RANKINGS }), chosen),
  );
}

/** @type {(name: string, label: string, checked: boolean) => HTMLElement} */
const tickBox = (name, label, checked) =>
  el("label", { class: "tick" }, el("input", { type: "checkbox", name, checked }), label);

/** @type {(name: string, value: number | null) => HTMLElement} */
const numberInput = (name, value) =>
  el("input", { name, value: value || "", type: "number", min: 0, inputmode: "numeric" });

/** @param {Page} page */
function rulesView({ league, games }) {
  const options = Object.entries(games.find(({ game }) => game === league.game)?.options ?? {});
  /** @param {(name: string) => string} value */
  function send(value) {
    const save = () =>
      changeSettings({
        name: value("name"),
        options: value("options"),
        apply_to_earlier: Boolean(value("earlier")),
        rank_by: value("rank_by"),
        min_hands: Number(value("min_hands")),
        best: Number(value("best")),
        provisional: Boolean(value("provisional")),
        date_order: value("date_order") === UNSTATED ? null : value("date_order"),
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
    (value("earlier")
      ? confirmThen(question, advice, sayIn("house rules", "Apply them"), save)
      : save)();
  }
  return form(
    say("Save"),
    send,
    nameField(league.name),
    houseRulesField(league.house_rules),
    tickBox("earlier", say("Apply them to the matches so far, too"), false),
    el(
      "details",
      {},
      el("summary", {}, say("The house rules of this game")),
      options.map(([name, { description }]) => hint(labelled(el("code", {}, name), description))),
    ),
    rankingField(league.rank_by),
    field(say("Hands needed to be ranked"), numberInput("min_hands", league.min_hands)),
    field(say("Count only each player’s best so many matches"), numberInput("best", league.best)),
    tickBox("provisional", say("Count the hands so far of unfinished matches"), league.provisional),
    field(
      say("The order in a date such as 6/3/26"),
      select("date_order", DATE_ORDERS, league.date_order ?? UNSTATED),
    ),
  );
}

/** @param {Page} page */
function spellingsView({ league: { aliases, dismissed }, standings }) {
  const pairs = Object.entries(aliases);
  /** @param {string} spelling */
  const unmerge = (spelling) =>
    changeSettings({ aliases: Object.fromEntries(pairs.filter(([alias]) => alias !== spelling)) });
  /** @param {string} name */
  const player = (name) =>
    el("input", { name, required: true, list: "players", maxlength: 80, ...NO_AUTOCORRECT });
  return [
    hint(say("Count two spellings as one player. The files stay as they are.")),
    pairs.map(([spelling, name]) =>
      actions(
        el(
          "span",
          {},
          fillIn(say("{spelling} counts as {name}"), {
            spelling: named(spelling),
            name: named(name),
          }),
        ),
        button(sayIn("two spellings of a name", "Part them"), () => unmerge(spelling)),
      ),
    ),
    el(
      "datalist",
      { id: "players" },
      standings.standings.map(({ player }) => el("option", { value: player })),
    ),
    form(
      sayIn("two spellings of a name", "Merge them"),
      (value) => merge(value("spelling"), value("player")),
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
  remember(state.access.id, { key: null });
  // Unlike a change of location, this starts no refresh, which would store the key again.
  history.replaceState(null, "", ownAddress("league", { id: state.access.id }));
  change({ access: { id: state.access.id, key: null } });
  location.reload();
}

/** @param {Page} page */
export function settingsView(page) {
  const { used, most } = page.league;
  const fractionUsed = Math.max(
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
          { percent: Math.ceil(100 * fractionUsed) },
        ),
      ),
      actions(button(say("Download the export"), saveExport)),
    ),
    panel(
      "",
      say("The members’ link"),
      hint(say("If it has reached the wrong people, replace it.")),
      el("div", { class: "share" }, copyable(say("The members’ link"), membersLink())),
      actions(
        button(
          say("Replace the members’ link"),
          confirmThen(
            say("Replace the members’ link?"),
            say(
              "The old one will stop working. Your own link, the scorer’s link and the QR codes will go on working.",
            ),
            sayIn("the members’ link", "Replace it"),
            replaceMembersLink,
          ),
        ),
      ),
    ),
    panel(
      "",
      say("The director’s link"),
      hint(say("Keep it to yourself. If somebody else has seen it, replace it.")),
      el("div", { class: "share" }, copyable(say("Your link"), addressOf("league", state.access))),
      actions(
        button(say("Save it as a file"), () => saveLinks(page.league.name)),
        button(
          say("Replace the link"),
          confirmThen(
            say("Replace the director’s link?"),
            say("The old one will stop working, on every device."),
            sayIn("the director’s link", "Replace it"),
            replaceOwnKey,
          ),
        ),
        button(
          say("Forget it on this device"),
          confirmThen(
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
          confirmThen(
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
