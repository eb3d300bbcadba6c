// A league's settings, its export and its keys.

import { addressOf, remember } from "../../state/leagues.js";
import { copyable } from "../../views/copying.js";
import { button, el, hint, panel } from "../../views/dom.js";
import { counted, named } from "../../views/words.js";
import {
  changeSettings,
  deleteLeague,
  merge,
  replaceOwnKey,
  saveExport,
} from "../actions/directing.js";
import { state } from "../store.js";
import { ifSure } from "./asking.js";
import { actions, field, form, select } from "./parts.js";

/** @import { Page } from "../store.js" */

const RANKINGS = {
  total: "Total",
  "total,wins": "Total, then wins",
  wins: "Wins",
  "wins,total": "Wins, then total",
  average: "Average a hand",
  rating: "Rating",
};
const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** @param {string} value */
export const nameField = (value) =>
  field(
    "Name",
    el("input", {
      name: "name",
      value,
      required: true,
      maxlength: 120,
      placeholder: "Winter season",
    }),
  );

/** @param {string} value */
export const houseRulesField = (value) =>
  field(
    "House rules, if you have any",
    el("input", { name: "options", value, placeholder: "such as hands 8", ...AS_TYPED }),
    "For files that don’t give them, and for the scorer.",
  );

/** @param {string} chosen */
export const rankingField = (chosen) =>
  field("Rank by", select("rank_by", Object.entries({ [chosen]: chosen, ...RANKINGS }), chosen));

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
    const question = `Score ${counted(league.used.matches, "match", "matches")} again by these rules?`;
    const advice =
      "Totals and wins may change: a match that is now too short has no winner. A file that states a rule itself keeps it. History can take this back.";
    (given("earlier") ? ifSure(question, advice, "Apply them", save) : save)();
  }
  return form(
    "Save",
    send,
    nameField(league.name),
    houseRulesField(league.house_rules),
    tick("earlier", "Apply them to the matches so far, too", false),
    el(
      "details",
      {},
      el("summary", {}, "The house rules of this game"),
      options.map(([name, { description }]) => hint(el("code", {}, name), " ", description)),
    ),
    rankingField(league.rank_by),
    field("Hands needed to be ranked", count("min_hands", league.min_hands)),
    field("Count only each player’s best so many matches", count("best", league.best)),
    tick("provisional", "Count the hands so far of unfinished matches", league.provisional),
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
    hint("Count two spellings as one player. The files stay as they are."),
    pairs.map(([spelling, name]) =>
      actions(
        el("span", {}, named(spelling), " counts as ", named(name)),
        button("Part them", () => part(spelling)),
      ),
    ),
    el(
      "datalist",
      { id: "players" },
      table.standings.map(({ player }) => el("option", { value: player })),
    ),
    form(
      "Merge them",
      (given) => merge(given("spelling"), given("player")),
      field("The spelling", player("spelling")),
      field("counts as", player("player")),
    ),
    dismissed.length > 0 &&
      actions(
        button("Show the warnings that were put aside", () => changeSettings({ dismissed: [] })),
      ),
  ];
}

function forgetKey() {
  remember(state.door.id, { key: null });
  location.replace(addressOf("league", { id: state.door.id }));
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
    panel("", "Settings", rulesView(page)),
    panel("", "Spellings", spellingsView(page)),
    panel(
      "",
      "Back it up",
      hint(
        `The export has every file, version and setting. The league has used ${Math.ceil(100 * share)}% of its room.`,
      ),
      actions(button("Download the export", saveExport)),
    ),
    panel(
      "",
      "The director’s link",
      hint("Keep it to yourself. If somebody else has seen it, replace it."),
      el("div", { class: "share" }, copyable("Your link", addressOf("league", state.door))),
      actions(
        button(
          "Replace the link",
          ifSure(
            "Replace the director’s link?",
            "The old one will stop working, on every device.",
            "Replace it",
            replaceOwnKey,
          ),
        ),
        button(
          "Forget it on this device",
          ifSure(
            "Forget the key here?",
            "You will need the link to direct the league again.",
            "Forget it",
            forgetKey,
          ),
        ),
      ),
    ),
    panel(
      "",
      "Delete the league",
      actions(
        button(
          "Delete…",
          ifSure(
            "Delete this league?",
            "Its links will stop working. For 30 days, yours can restore it.",
            "Delete it",
            deleteLeague,
          ),
        ),
      ),
    ),
  ];
}
