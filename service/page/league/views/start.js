// The start view, where the user makes a league or opens one that this browser knows.

import { addressParts, ownAddress } from "../../app/address.js";
import { gameCalled } from "../../app/games.js";
import { HAS_LEAGUES, say } from "../../app/language.js";
import { state } from "../../app/store.js";
import { actions, button, el, hint, link, panel } from "../../components/dom.js";
import { chooseFiles, form, textOf } from "../../components/fields.js";
import { rulesIn } from "../../components/house-rules.js";
import { fillIn, named, sentences } from "../../components/words.js";
import { knownLeagues } from "../../storage/leagues.js";
import { addFiles } from "../actions/adding.js";
import { create } from "../actions/directing.js";
import { loneEventForm } from "../event/views/settings.js";
import { rankingField } from "../rankings.js";
import { UNSAVED } from "../state.js";
import { gameFields, nameField } from "./settings.js";

/** @import { KnownLeague } from "../../storage/leagues.js" */

/** @type {Record<string, string | undefined>} Labels by the prefix of the key. */
const WITH_ROLE = {
  director: say("{league} (director)"),
  scorer: say("{league} (scorer)"),
  // Translators: this device has the key of one card table.
  table: say("{league} (table)"),
};

/** @param {KnownLeague} known */
function knownView({ id, name, key }) {
  const league = link(named(name), ownAddress("league", { id }));
  const label = key && WITH_ROLE[key.split("_")[0]];
  return el("li", label ? fillIn(label, { league }) : league);
}

/** @param {FormData} values */
function send(values) {
  const [name, slug, rank_by] = ["name", "game", "rank_by"].map((key) => textOf(values, key));
  const game = gameCalled(slug);
  if (game) create({ name, game: slug, rank_by, options: rulesIn(game, values) });
}

export function startView() {
  const aboutEvents = hint(
    say("An evening or a tournament, with check-in, seating and its own standings."),
  );
  if (HAS_LEAGUES && addressParts()["view"] === "new-event")
    return panel(
      "",
      say("A new event"),
      aboutEvents,
      loneEventForm(gameCalled(state.league.chosenGame)),
    );
  const newEvent = link(say("Make an event"), ownAddress("league", { view: "new-event" }));
  const unsaved = state.unsaved && { id: UNSAVED, name: say("Unsaved league"), key: null };
  const links = [...(unsaved ? [unsaved] : []), ...knownLeagues()].map(knownView);
  const about = say(
    "It keeps a season’s matches, and gives your members live standings. Nobody needs an account.",
  );
  const fields = [nameField(""), gameFields("", {}), rankingField("total")];
  const chooseExport = () => chooseFiles({ accept: ".zip" }, ([file]) => create(file));
  return [
    links.length > 0 && panel("", say("Leagues on this device"), el("ul", links)),
    HAS_LEAGUES &&
      panel("", say("Run a club night or a tournament"), aboutEvents, actions(newEvent)),
    HAS_LEAGUES &&
      panel("", say("Make a league"), hint(about), form(say("Make the league"), send, fields)),
    panel(
      "",
      say("Standings from some files"),
      hint(
        sentences(
          !HAS_LEAGUES && say("This server keeps no leagues."),
          say("The files stay in this tab, and the server stores nothing."),
        ),
      ),
      actions(button(say("Choose files…"), () => chooseFiles({ multiple: true }, addFiles))),
    ),
    HAS_LEAGUES &&
      panel(
        "",
        say("Import a league"),
        hint(say("From a league’s export. It gets new links.")),
        actions(button(say("Choose an export…"), chooseExport)),
      ),
  ];
}
