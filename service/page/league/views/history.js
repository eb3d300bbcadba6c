// Who changed what, and the versions of one match, each with a way back.

import { button, el, hint, panel } from "../../views/dom.js";
import { dated, named } from "../../views/words.js";
import {
  changeMatch,
  changeSettings,
  restore,
  revert,
  saveFile,
  withdraw,
} from "../actions/directing.js";
import { linkTo } from "../store.js";
import { actions, atFirst, item, rulingLink } from "./parts.js";

/**
 * @import { Change } from "#api"
 * @import { Page } from "../store.js"
 */

/** @type {Record<string, string | undefined>} */
const WHO = {
  director: "The director",
  scorer: "A scorer",
  table: "The table",
  operator: "The server’s operator",
};
/** @type {Record<string, string | undefined>} */
const DID = {
  created: "made the league",
  imported: "made the league anew from an export",
  replaced: "sent a new version of",
  reverted: "went back to an earlier version of",
  withdrawn: "removed",
  settings_changed: "changed the settings",
  rules_applied: "changed the house rules of earlier matches",
  director_key_made: "replaced the director’s link",
  scorer_key_made: "made a scorer’s link",
  table_key_made: "made a QR code for",
  league_deleted: "deleted the league",
  league_restored: "restored the league",
};
/** @type {Record<string, string | undefined>} */
const SETTINGS = {
  options: "house rules",
  rank_by: "ranking",
  min_hands: "hands to be ranked",
  best: "best matches",
  provisional: "unfinished matches",
  aliases: "spellings",
  dismissed: "warnings put aside",
};

/** @param {NonNullable<Change["earlier"]>} earlier */
const restoreSettings = (earlier) =>
  changeSettings(earlier, `They are restored${"options" in earlier ? ", for later matches" : ""}.`);

const takeBackRules = () =>
  changeSettings({ take_back_rules: true }, "Each match has the rules that it had before.");

/** @param {Change} entry */
function wayBack({ action, name, version, earlier }) {
  if (earlier) return button("Restore them as they were", () => restoreSettings(earlier));
  if (!name || !version) return null;
  const isNewVersion = action === "replaced" || action === "reverted";
  return [
    action === "withdrawn" && button("Restore it", () => restore(name)),
    isNewVersion && button(`Restore version ${version - 1}`, () => revert(name, version - 1)),
    el("a", { href: linkTo("versions", name) }, "Versions"),
  ];
}

/** @type {(entry: Change, history: Change[]) => HTMLElement} */
function entryView(entry, history) {
  const { by, action, name, time, earlier } = entry;
  const which = Object.keys(earlier ?? {}).map((one) => SETTINGS[one] ?? one);
  const words = [`${WHO[by] ?? by} ${DID[action] ?? action}`, name && [" ", named(name)]];
  const isLastOfRules = entry === history.find((one) => one.action === "rules_applied");
  const back = isLastOfRules ? button("Take that back", takeBackRules) : wayBack(entry);
  return item(
    "notice",
    [words, earlier && `: ${which.join(", ")}`],
    hint(dated(time)),
    back && actions(back),
  );
}

/** @param {Page} page */
export const historyView = ({ history = [] }) =>
  panel(
    "findings",
    "History",
    hint("The latest first. Restoring something loses nothing: it is one more change."),
    atFirst(history, (some) =>
      el(
        "ol",
        {},
        some.map((entry) => entryView(entry, history)),
      ),
    ),
  );

/** @param {Page} page */
export function versionsView({ name = "", matches = [], versions = [] }) {
  const { locked = false, withdrawn = false } = matches.find((one) => one.name === name) ?? {};
  const lock = () => changeMatch(name, { locked: !locked }, locked ? "Unlocked." : "Locked.");
  /** @param {(typeof versions)[number]} one */
  const versionView = ({ version, time, by, options }) =>
    item(
      version === versions.length ? "good" : "notice",
      `Version ${version}${version === versions.length ? ", the latest" : ""}`,
      hint(`${WHO[by] ?? by}, ${dated(time)}`, options && ` · ${options}`),
      actions(
        button("Download", () => saveFile(name, version)),
        version < versions.length && button("Restore", () => revert(name, version)),
      ),
    );
  return [
    el(
      "section",
      { class: "panel" },
      el("h2", {}, named(name)),
      hint(
        withdrawn && "It is removed from the table. ",
        locked
          ? "It is locked, so only you can change it."
          : "Lock it to stop scorers and tables changing it.",
      ),
      actions(
        el("a", { href: rulingLink(name, undefined, true) }, "Mend"),
        button(locked ? "Unlock" : "Lock", lock),
        withdrawn
          ? button("Put it back", () => restore(name))
          : button("Remove", () => withdraw(name)),
      ),
    ),
    panel(
      "findings",
      "Versions",
      hint(
        "Restoring a file keeps the match’s present house rules, unless those are all that differs.",
      ),
      atFirst(versions.toReversed(), (some) => el("ol", {}, some.map(versionView))),
    ),
  ];
}
