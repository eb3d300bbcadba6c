// Before there is a league: make one, or open one that this browser knows.

import { handedOver } from "../../state/evenings.js";
import { addressOf, knownLeagues } from "../../state/leagues.js";
import { el, hint, panel } from "../../views/dom.js";
import { counted, named } from "../../views/words.js";
import { create } from "../actions/directing.js";
import { actions, chooser, field, form, select } from "./parts.js";
import { houseRulesField, nameField, rankingField } from "./settings.js";

/** @param {import("#api").Game[]} games */
export function startView(games) {
  const [handed, earlier] = [location.hash === "#files" ? handedOver() : null, knownLeagues()];
  /** @type {[string, string][]} */
  const choices = [
    ["", "Choose a game…"],
    ...games.map(({ game, name }) => /** @type {[string, string]} */ ([game, name])),
  ];
  const fields = form(
    "Make the league",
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
    field("Game", select("game", choices, handed?.game ?? "")),
    houseRulesField(handed?.options ?? ""),
    rankingField("total"),
  );
  const links = earlier.map(({ id, name, key }) =>
    el(
      "li",
      {},
      el("a", { href: addressOf("league", { id }) }, named(name)),
      key && ` (${key.split("_")[0]})`,
    ),
  );
  const yours = links.length > 0 && panel("", "Leagues on this device", el("ul", {}, links));
  return [
    !handed && yours,
    panel(
      "",
      "Make a league",
      hint(
        handed
          ? `It will start with your ${counted(handed.files.length, "file")}.`
          : "It keeps a season’s matches, and gives your members a live table. Nobody needs an account.",
      ),
      fields,
    ),
    !handed &&
      panel(
        "",
        "Bring one back",
        hint("From a league’s export. It gets new links."),
        actions(chooser("Choose an export…", { accept: ".zip" }, ([file]) => create(file))),
      ),
  ];
}
