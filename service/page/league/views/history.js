// The league's history, with buttons to undo each change.

import { say, sayIn, sayPlural } from "../../app/language.js";
import { item } from "../../components/banner.js";
import { actions, button, el, hint, link, panel } from "../../components/dom.js";
import { COMMA, dated, fillIn, named } from "../../components/words.js";
import { changeSettings, restore, undo } from "../actions/directing.js";
import { SETTINGS as RANKING_SETTINGS } from "../rankings.js";
import { linkTo } from "../state.js";
import { truncated } from "./parts.js";
import { changeList } from "./replacing.js";

/** @import { Change } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { Page } from "../state.js" */

const SAVED = "saved"; // the action of an entry that stands for several saves

/** @type {Record<string, string | undefined>} */
export const WHO = {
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
  undone: say("{who} undid a change to {name}"),
  decided: say("{who} made a decision about {name}"),
  taken_back: say("{who} took back a decision about {name}"),
  confirmed: say("{who} confirmed the totals of {name}"),
  reopened: say("{who} reopened {name}"),
  table_players_changed: say("{who} changed the players of the code for {name}"),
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
  players_added: say("{who} added players to the roster"),
  player_changed: say("{who} changed a player"),
  player_removed: say("{who} took a player off the roster"),
  event_made: say("{who} made an event"),
  event_changed: say("{who} changed an event"),
  event_deleted: say("{who} deleted an event"),
  marked_present: say("{who} checked players in"),
  marked_absent: say("{who} undid a check-in"),
  marked_withdrawn: say("{who} withdrew players"),
  round_seated: say("{who} seated a round"),
  seating_changed: say("{who} changed a seating"),
  round_removed: say("{who} took a round back"),
  clock_set: say("{who} set a clock"),
  photo_added: say("{who} added a photo to {name}"),
  photo_deleted: say("{who} deleted a photo of {name}"),
  table_key_made: say("{who} made a QR code for {name}"),
};
/** @type {Record<string, string | undefined>} */
const SETTINGS = {
  name: sayIn("a league’s setting", "name"),
  options: sayIn("a league’s setting", "house rules"),
  ...Object.fromEntries(Object.entries(RANKING_SETTINGS).map(([name, { word }]) => [name, word])),
  aliases: sayIn("a league’s setting", "spellings"),
  dismissed: sayIn("a league’s setting", "answered warnings"),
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

/** @param {Change} entry Whether it only saved the next hands of a match in play. */
const isOrdinarySave = ({ action, by, changes }) =>
  ["added", "replaced"].includes(action) &&
  (by === "table" || changes.length > 0) &&
  changes.every(({ code }) => code === "hand_added");

/** @type {(history: Change[]) => Change[]} A match's ordinary saves become one entry, the latest. */
function folded(history) {
  /** @type {Map<string, Change>} */
  const saves = new Map();
  return history.flatMap((entry) => {
    if (!isOrdinarySave(entry)) return entry;
    const [key, first] = [`${entry.by} ${entry.name}`, { ...entry, action: SAVED, changes: [] }];
    if (!saves.has(key)) saves.set(key, first);
    saves.get(key)?.changes.push(...entry.changes);
    return saves.get(key) === first ? first : [];
  });
}

/** @type {(entry: Change, history: Change[]) => Child} */
function undoButtons(entry, history) {
  const { number, action, name, earlier, changes } = entry;
  const undoButton = button(say("Undo"), () => undo(number));
  if (action === "rules_applied")
    return (
      entry === history.find((other) => other.action === action) &&
      button(say("Undo"), takeBackRules)
    );
  if (action === "settings_changed" && changes.length > 0) return undoButton;
  if (earlier) return button(say("Restore them as they were"), () => restoreSettings(earlier));
  if (!name || !entry.version) return null;
  /** @param {Change} other */
  const takesItBack = (other) =>
    other.action === "taken_back" && other.changes[0]?.decision === changes[0]?.decision;
  return [
    action === "withdrawn" && button(say("Restore it"), () => restore(name)),
    action === "decided" && !history.some(takesItBack) && undoButton,
    ["replaced", "reverted", "answered", "undone"].includes(action) && undoButton,
    link(say("Versions"), linkTo("versions", name)),
  ];
}

/** @type {(entry: Change, count: number) => string | undefined} `count` is of hands saved. */
function sentenceOf({ action, earlier }, count) {
  if (action !== SAVED)
    return earlier ? say("{who} changed the settings: {settings}") : ACTIONS[action];
  if (count === 0) return ACTIONS["replaced"];
  return sayPlural(
    "{who} saved {count} hand of {name}",
    "{who} saved {count} hands of {name}",
    count,
  );
}

/** @type {(entry: Change, history: Change[]) => View} */
function entryView(entry, history) {
  const { by, action, name, time, earlier, changes } = entry;
  const settings = Object.keys(earlier ?? {}).map((key) => SETTINGS[key] ?? key);
  const count = new Set(changes.map(({ hand }) => hand)).size;
  const values = {
    who: WHO[by] ?? by,
    name: named(name ?? ""),
    settings: settings.join(COMMA),
    count,
  };
  const listed = changes.filter(({ code }) => code !== "setting"); // the sentence names those
  const buttons = undoButtons(entry, history);
  return item(
    "notice",
    fillIn(sentenceOf(entry, count) ?? action, values),
    action !== SAVED && listed.length > 0 && changeList(listed),
    hint(dated(time)),
    buttons && actions(buttons),
  );
}

/** @param {Page} page */
export function historyView({ history = [] }) {
  const about = hint(
    say("The latest first. Undo takes back only that one change, and loses nothing."),
  );
  /** @param {Change} entry */
  const draw = (entry) => entryView(entry, history);
  return panel(
    "findings",
    say("History"),
    about,
    truncated(folded(history), (visible) => el("ol", visible.map(draw))),
  );
}
