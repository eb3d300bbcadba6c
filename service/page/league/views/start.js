// Before there is a league: make one, or open one that this browser knows.

import { say, sayIn, sayPlural } from "../../language.js";
import { handedOver } from "../../state/evenings.js";
import { knownLeagues } from "../../state/leagues.js";
import { el, hint, panel } from "../../views/dom.js";
import { named, weave } from "../../views/words.js";
import { create } from "../actions/directing.js";
import { ownAddress } from "../store.js";
import { actions, chooser, field, form, select } from "./parts.js";
import { houseRulesField, nameField, rankingField } from "./settings.js";

/** @type {Record<string, string | undefined>} By the start of the key. */
const WITH_ROLE = {
  director: say("{league} (director)"),
  scorer: say("{league} (scorer)"),
  // Translators: this device has the key of one card table.
  table: say("{league} (table)"),
};

/** @param {import("../../state/leagues.js").Known} known */
function knownView({ id, name, key }) {
  const league = el("a", { href: ownAddress("league", { id }) }, named(name));
  const words = key && WITH_ROLE[key.split("_")[0]];
  return el("li", {}, words ? weave(words, { league }) : league);
}

/** @param {import("#api").Game[]} games */
export function startView(games) {
  const [handed, earlier] = [location.hash === "#files" ? handedOver() : null, knownLeagues()];
  /** @type {[string, string][]} */
  const choices = [
    ["", say("Choose a game…")],
    ...games.map(({ game, title }) => /** @type {[string, string]} */ ([game, title])),
  ];
  const fields = form(
    say("Make the league"),
    (given) =>
      create(
        {
          name: given("name"),
          game: given("game"),
          options: given("options"),
          rank_by: given("rank_by"),
        },
        handed?.files,
      ),
    nameField(""),
    field(say("Game"), select("game", choices, handed?.game ?? "")),
    houseRulesField(handed?.options ?? ""),
    rankingField("total"),
  );
  const links = earlier.map(knownView);
  const count = handed?.files.length ?? 0;
  const yours = links.length > 0 && panel("", say("Leagues on this device"), el("ul", {}, links));
  return [
    !handed && yours,
    panel(
      "",
      say("Make a league"),
      hint(
        handed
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
    !handed &&
      panel(
        "",
        sayIn("a league, from its export", "Bring one back"),
        hint(say("From a league’s export. It gets new links.")),
        actions(chooser(say("Choose an export…"), { accept: ".zip" }, ([file]) => create(file))),
      ),
  ];
}
