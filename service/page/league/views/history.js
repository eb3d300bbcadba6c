// The league's history and the versions of one match, with buttons to undo each change.

import { gameCalled } from "../../app/games.js";
import { say, sayIn } from "../../app/language.js";
import { state } from "../../app/store.js";
import { item } from "../../components/banner.js";
import { actions, button, el, hint, link, panel } from "../../components/dom.js";
import { rulesFromText, rulesInWords } from "../../components/house-rules.js";
import { COMMA, dated, fillIn, named, sentences } from "../../components/words.js";
import * as leagues from "../../server/leagues.js";
import {
  changeMatch,
  changeSettings,
  fetchAndSave,
  restore,
  revert,
  withdraw,
} from "../actions/directing.js";
import { linkTo } from "../state.js";
import { fixLink, truncated } from "./parts.js";

/** @import { Change } from "#api" */
/** @import { View } from "../../components/dom.js" */
/** @import { Page } from "../state.js" */

/** @type {Record<string, string | undefined>} */
const WHO = {
  director: sayIn("who made a change", "The director"),
  scorer: sayIn("who made a change", "A scorer"),
  // Translators: the players at one card table.
  table: sayIn("who made a change", "The table"),
  operator: sayIn("who made a change", "The server’s operator"),
  upgrade: sayIn("who made a change", "An upgrade of Cardref"),
};
/** @type {Record<string, string | undefined>} */
const ACTIONS = {
  // Translators: in the history, {who} is such as "The director", and {name} is a match's.
  added: say("{who} added {name}"),
  replaced: say("{who} sent a new version of {name}"),
  reverted: say("{who} went back to an earlier version of {name}"),
  answered: say("{who} answered a question about {name}"),
  totals_changed: say("{who} changed the totals of {name}"),
  withdrawn: say("{who} removed {name}"),
  restored: say("{who} restored {name}"),
  locked: say("{who} locked {name}"),
  unlocked: say("{who} unlocked {name}"),
  created: say("{who} made the league"),
  imported: say("{who} imported the league"),
  settings_changed: say("{who} changed the settings"),
  rules_applied: say("{who} changed the house rules of earlier matches"),
  league_deleted: say("{who} deleted the league"),
  league_restored: say("{who} restored the league"),
  director_key_made: say("{who} replaced the director’s link"),
  scorer_key_made: say("{who} made a scorer’s link"),
  members_link_made: say("{who} replaced the members’ link"),
  table_key_made: say("{who} made a QR code for {name}"),
};
/** @type {Record<string, string | undefined>} */
const SETTINGS = {
  name: sayIn("a league’s setting", "name"),
  options: sayIn("a league’s setting", "house rules"),
  rank_by: sayIn("a league’s setting", "ranking"),
  min_hands: sayIn("a league’s setting", "hands to be ranked"),
  best: sayIn("a league’s setting", "best matches"),
  provisional: sayIn("a league’s setting", "unfinished matches"),
  date_order: sayIn("a league’s setting", "order in dates"),
  aliases: sayIn("a league’s setting", "spellings"),
  dismissed: sayIn("a league’s setting", "hidden warnings"),
};

/** @param {NonNullable<Change["earlier"]>} earlier */
const restoreSettings = (earlier) =>
  changeSettings(
    earlier,
    "options" in earlier
      ? // Translators: the league's settings.
        say("They are restored, for later matches.")
      : say("They are restored."),
  );

const takeBackRules = () =>
  changeSettings({ take_back_rules: true }, say("Each match has the rules that it had before."));

/** @param {Change} entry */
function undoButtons({ action, name, version, earlier }) {
  if (earlier) return button(say("Restore them as they were"), () => restoreSettings(earlier));
  if (!name || !version) return null;
  const isNewVersion = ["replaced", "reverted", "answered"].includes(action);
  return [
    action === "withdrawn" && button(say("Restore it"), () => restore(name)),
    isNewVersion &&
      button(say("Restore version {version}", { version: version - 1 }), () =>
        revert(name, version - 1),
      ),
    link(say("Versions"), linkTo("versions", name)),
  ];
}

/** @type {(entry: Change, history: Change[]) => View} */
function entryView(entry, history) {
  const { by, action, name, time, earlier } = entry;
  const settings = Object.keys(earlier ?? {}).map((key) => SETTINGS[key] ?? key);
  const sentence = earlier ? say("{who} changed the settings: {settings}") : ACTIONS[action];
  const values = { who: WHO[by] ?? by, name: named(name ?? ""), settings: settings.join(COMMA) };
  const isLatestRuleChange = entry === history.find((change) => change.action === "rules_applied");
  const undo = isLatestRuleChange ? button(say("Undo"), takeBackRules) : undoButtons(entry);
  return item(
    "notice",
    sentence ? fillIn(sentence, values) : action,
    hint(dated(time)),
    undo && actions(undo),
  );
}

/** @param {Page} page */
export function historyView({ history = [] }) {
  const about = hint(
    say("The latest first. Restoring something loses nothing: it is one more change."),
  );
  /** @param {Change} entry */
  const draw = (entry) => entryView(entry, history);
  return panel(
    "findings",
    say("History"),
    about,
    truncated(history, (visible) => el("ol", visible.map(draw))),
  );
}

/** @param {Page} page */
export function versionsView({ name, league, matches = [], versions = [] }) {
  const game = gameCalled(league.game);
  const { locked = false, withdrawn = false } = matches.find((match) => match.name === name) ?? {};
  const lock = () =>
    changeMatch(name, { locked: !locked }, locked ? say("Unlocked.") : say("Locked."));
  /** @param {(typeof versions)[number]} entry */
  const versionView = ({ version, time, by, options }) =>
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
          fetchAndSave(name, () => leagues.file(state.league.access, name, version)),
        ),
        version < versions.length && button(say("Restore"), () => revert(name, version)),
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
          locked
            ? say("It is locked, so only you can change it.")
            : say("Lock it to stop scorers and tables changing it."),
        ),
      ),
      actions(
        fixLink(name),
        button(locked ? say("Unlock") : say("Lock"), lock),
        withdrawn
          ? button(say("Restore it"), () => restore(name))
          : button(say("Remove"), () => withdraw(name)),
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
