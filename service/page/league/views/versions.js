// The versions of one match, and the buttons that lock, reopen and remove it.

import { gameCalled } from "../../app/games.js";
import { say } from "../../app/language.js";
import { state } from "../../app/store.js";
import { item } from "../../components/banner.js";
import { actions, button, el, hint, panel } from "../../components/dom.js";
import { rulesFromText, rulesInWords } from "../../components/house-rules.js";
import { dated, named, sentences } from "../../components/words.js";
import * as leagues from "../../server/leagues.js";
import { changeMatch, fetchAndSave, offerToRevert, restore } from "../actions/directing.js";
import { WHO } from "./history.js";
import { fixLink, removeButton, truncated } from "./parts.js";

/** @import { Page } from "../state.js" */

/** @param {Page} page */
export function versionsView({ name, league, matches = [], versions = [] }) {
  const game = gameCalled(league.game);
  const { locked, withdrawn, confirmed } = matches.find((match) => match.name === name) ?? {};
  const lock = () =>
    changeMatch(name, { locked: !locked }, locked ? say("Unlocked.") : say("Locked."));
  /** @param {(typeof versions)[number]} entry */
  const versionView = ({ version, time, by, options, file_name }) =>
    item(
      version === versions.length ? "good" : "notice",
      version === versions.length
        ? say("Version {version}, the latest", { version })
        : say("Version {version}", { version }),
      hint(
        say("{who}, {time}", { who: WHO[by] ?? by, time: dated(time) }),
        game && rulesInWords(game, rulesFromText(game, options)).map((rule) => [" · ", rule]),
      ),
      actions(
        button(say("Download"), () =>
          fetchAndSave(file_name, () => leagues.file(state.league.access, name, version)),
        ),
        version < versions.length && button(say("Restore"), () => offerToRevert(name, version)),
      ),
    );
  return [
    el(
      "section.panel",
      el("h2", named(name)),
      hint(
        sentences(
          // Translators: a match.
          withdrawn && say("It is removed from the standings."),
          confirmed && say("Its totals are confirmed, so the table can’t change it."),
          locked
            ? say("It is locked, so only you can change it.")
            : say("Lock it to stop scorers and tables changing it."),
        ),
      ),
      actions(
        fixLink(name),
        confirmed &&
          button(say("Reopen"), () =>
            changeMatch(name, { confirmed: false }, say("The table can change it again.")),
          ),
        button(locked ? say("Unlock") : say("Lock"), lock),
        withdrawn ? button(say("Restore it"), () => restore(name)) : removeButton(name),
      ),
    ),
    panel(
      "findings",
      say("Versions"),
      hint(
        say(
          "Restoring a file keeps the match’s current house rules. If only the house rules differ between the two versions, the earlier rules are restored.",
        ),
      ),
      truncated([...versions].reverse(), (visible) => el("ol", visible.map(versionView))),
    ),
  ];
}
