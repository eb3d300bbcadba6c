// The start view, where the user makes a league or opens one that this browser knows.

import { say, sayIn, sayPlural } from "../../language.js";
import { passedEvening } from "../../state/evenings.js";
import { knownLeagues } from "../../state/leagues.js";
import { el, hint, panel } from "../../views/dom.js";
import { fillIn, named } from "../../views/words.js";
import { create } from "../actions/directing.js";
import { ownAddress } from "../store.js";
import { actions, chooser, field, form, select } from "./parts.js";
import { houseRulesField, nameField, rankingField } from "./settings.js";

/** @type {Record<string, string | undefined>} Labels by the prefix of the key. */
const WITH_ROLE = {
  director: say("{league} (director)"),
  scorer: say("{league} (scorer)"),
  // Translators: this device has the key of one card table.
  table: say("{league} (table)"),
};

/** @param {import("../../state/leagues.js").KnownLeague} known */
function knownView({ id, name, key }) {
  const league = el("a", { href: ownAddress("league", { id }) }, named(name));
  const label = key && WITH_ROLE[key.split("_")[0]];
  return el("li", {}, label ? fillIn(label, { league }) : league);
}

/** @param {import("#api").Game[]} games */
export function startView(games) {
  const [evening, earlier] = [location.hash === "#files" ? passedEvening() : null, knownLeagues()];
  /** @type {[string, string][]} */
  const choices = [
    ["", say("Choose a game…")],
    ...games.map(({ game, title }) => /** @type {[string, string]} */ ([game, title])),
  ];
  const fields = form(
    say("Make the league"),
    (value) =>
      create(
        {
          name: value("name"),
          game: value("game"),
          options: value("options"),
          rank_by: value("rank_by"),
        },
        evening?.files,
      ),
    nameField(""),
    field(say("Game"), select("game", choices, evening?.game ?? "")),
    houseRulesField(evening?.options ?? ""),
    rankingField("total"),
  );
  const links = earlier.map(knownView);
  const count = evening?.files.length ?? 0;
  const knownPanel =
    links.length > 0 && panel("", say("Leagues on this device"), el("ul", {}, links));
  return [
    !evening && knownPanel,
    panel(
      "",
      say("Make a league"),
      hint(
        evening
          ? sayPlural(
              "It will start with your {count} file.",
              "It will start with your {count} files.",
              count,
              { count },
            )
          : say(
              "It keeps a season’s matches, and gives your members a live table. Nobody needs an account.",
            ),
      ),
      fields,
    ),
    !evening &&
      panel(
        "",
        sayIn("a league, from its export", "Bring one back"),
        hint(say("From a league’s export. It gets new links.")),
        actions(chooser(say("Choose an export…"), { accept: ".zip" }, ([file]) => create(file))),
      ),
  ];
}
