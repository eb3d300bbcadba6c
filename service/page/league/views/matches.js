// Lists the league's matches, with those that are left out and the warnings first.

import { say, sayIn } from "../../language.js";
import { button, el, hint, panel } from "../../views/dom.js";
import { COMMA, day, fillIn, joined, named, nodeSentences } from "../../views/words.js";
import { dismiss } from "../actions/adding.js";
import { changeSettings, merge, restore, withdraw } from "../actions/directing.js";
import { act } from "../actions/showing.js";
import { linkTo, ownAddress, state } from "../store.js";
import { actions, addButtons, item, rulingLink, truncated } from "./parts.js";

/**
 * @import { LeagueWarning, ListedMatch, MatchResult } from "#api"
 * @import { Child } from "../../views/dom.js"
 * @import { Page } from "../store.js"
 * @typedef {{ file: ListedMatch, result: MatchResult }} Listed
 */

/** @param {Listed} listed */
const isCounted = ({ result }) => ["counted", "provisional"].includes(result.status);

/** @type {(name: string | undefined, match?: number) => Child} */
const titleOf = (name = "", match) =>
  // Translators: a file, and which of the matches in it.
  match ? fillIn(say("{file}, match {number}"), { file: named(name), number: match }) : named(name);

/** @type {(listed: Listed, isDirector: boolean) => HTMLElement} */
function matchView(listed, isDirector) {
  const [{ name, locked, matches }, { match, date, players, ruling, ...result }] = [
    listed.file,
    listed.result,
  ];
  const mood = result.status === "provisional" ? "unfinished" : result.valid ? "good" : "doubtful";
  const about = [
    day(date, true),
    joined(players.map(named), COMMA),
    locked && sayIn("of a match", "locked"),
  ];
  const canRemove = isDirector && !isCounted(listed);
  return item(
    isCounted(listed) ? mood : "contradiction",
    titleOf(name, match),
    hint(
      joined(
        about.filter((part) => part && part.length > 0),
        " · ",
      ),
    ),
    isCounted(listed) && el("p", {}, ruling),
    result.reason &&
      el(
        "p",
        {},
        nodeSentences(isCounted(listed) && el("b", {}, say("Provisional.")), result.reason),
      ),
    actions(
      ruling && el("a", { href: rulingLink(name, match) }, say("Ruling and replay")),
      isDirector &&
        el("a", { href: rulingLink(name, match, true) }, sayIn("correct a match’s file", "Mend")),
      isDirector && el("a", { href: linkTo("versions", name) }, sayIn("about a match", "More")),
      canRemove && matches === 1 && button(say("Remove"), () => withdraw(name)),
    ),
  );
}

/** @param {string} name */
const mergeLabel = (name) =>
  // Translators: two spellings are one player.
  fillIn(say("Both are {name}"), { name: named(name) });

/** @param {LeagueWarning} warning */
function warningButtons({ id, file, match, like, players: [first, second] = [], choices }) {
  // Only a whole file can be removed. To remove one match of a sheet, the director edits the sheet.
  const fixes = [{ file, match }, like].map((record) => {
    const name = record?.file;
    if (!name) return null;
    const values = { file: named(name) };
    if (like && !record.match)
      return button(fillIn(say("Remove {file}"), values), () => withdraw(name));
    const label = like
      ? fillIn(say("Mend {file}"), values)
      : sayIn("correct a match’s file", "Mend");
    return el("a", { href: rulingLink(name, record.match, true) }, label);
  });
  if (choices) {
    const answers = Object.entries(choices).map(([order, date]) =>
      button(say("It is {date}", { date: day(date, true) }), () =>
        changeSettings({ date_order: order }),
      ),
    );
    return [answers, fixes];
  }
  const dismissLabel = like
    ? say("Both were played")
    : first
      ? say("They are two people")
      : say("It is fine");
  return [
    fixes,
    first !== second && button(mergeLabel(first), () => merge(second, first)),
    first !== second && button(mergeLabel(second), () => merge(first, second)),
    button(dismissLabel, () => act(say("Saving…"), () => dismiss([id]))),
  ];
}

/** @type {(warning: LeagueWarning, isDirector: boolean) => HTMLElement} */
const warningView = (warning, isDirector) =>
  item(
    "doubtful",
    warning.file ? titleOf(warning.file, warning.match) : say("Similar names"),
    el("p", {}, warning.message),
    isDirector && actions(warningButtons(warning)),
  );

/** @type {<Item>(title: string, items: Item[], draw: (item: Item) => Child) => Child} */
const section = (title, items, draw) =>
  items.length > 0 &&
  panel(
    "findings",
    title,
    truncated(items, (visible) => el("ol", {}, visible.map(draw))),
  );

/** @param {Page} page */
export function matchesView({ league: { role }, standings, matches = [] }) {
  const isDirector = role === "director";
  const all = matches.flatMap((file) => file.results.map((result) => ({ file, result })));
  const latestFirst = all
    .filter(isCounted)
    .reverse()
    .sort((a, b) => (b.result.date ?? "").localeCompare(a.result.date ?? ""));
  const scoring = ownAddress("score", { league: state.access.id, key: state.access.key });
  return [
    (isDirector || role === "scorer") &&
      panel(
        "no-print",
        say("Add matches"),
        hint(
          say(
            "Logs, score sheets or workbooks. You can also drop them, or a folder, on this page.",
          ),
        ),
        actions(
          addButtons(),
          !isDirector && el("a", { href: scoring }, say("Keep score at a table")),
        ),
      ),
    section(
      sayIn("a heading over matches", "Left out"),
      all.filter((listed) => !isCounted(listed)),
      (listed) => matchView(listed, isDirector),
    ),
    section(sayIn("a heading over warnings", "To look at"), standings.warnings, (warning) =>
      warningView(warning, isDirector),
    ),
    section(say("Matches"), latestFirst, (listed) => matchView(listed, isDirector)),
    all.length === 0 && panel("", say("Matches"), el("p", {}, say("There are none yet."))),
    section(
      say("What was assumed in reading them"),
      standings.notices,
      ({ file, match, message }) => item("notice", titleOf(file, match), el("p", {}, message)),
    ),
    section(
      sayIn("a heading over matches", "Removed"),
      matches.filter(({ withdrawn }) => withdrawn),
      ({ name }) =>
        item(
          "notice",
          named(name),
          actions(
            button(say("Restore"), () => restore(name)),
            el("a", { href: linkTo("versions", name) }, sayIn("about a match", "More")),
          ),
        ),
    ),
  ];
}
