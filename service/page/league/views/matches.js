// Every match, after those that are left out and whatever else needs a look.

import { addressOf } from "../../state/leagues.js";
import { button, el, hint, panel } from "../../views/dom.js";
import { day, joined, named } from "../../views/words.js";
import { dismiss } from "../actions/adding.js";
import { merge, restore, withdraw } from "../actions/directing.js";
import { act } from "../actions/showing.js";
import { linkTo, state } from "../store.js";
import { actions, addButtons, atFirst, item, rulingLink } from "./parts.js";

/**
 * @import { LeagueWarning, ListedMatch, MatchResult } from "#api"
 * @import { Child } from "../../views/dom.js"
 * @import { Page } from "../store.js"
 * @typedef {{ file: ListedMatch, result: MatchResult }} Listed
 */

/** @param {Listed} listed */
const isCounted = ({ result }) => ["counted", "provisional"].includes(result.status);

/** @type {(name: string | undefined, match?: number) => Child} */
const titleOf = (name = "", match) => [named(name), match && `, match ${match}`];

/** @type {(listed: Listed, isDirector: boolean) => HTMLElement} */
function matchView(listed, isDirector) {
  const [{ name, locked, matches }, { match, date, players, ruling, ...result }] = [
    listed.file,
    listed.result,
  ];
  const mood = result.status === "provisional" ? "unfinished" : result.valid ? "good" : "doubtful";
  const about = [day(date, true), joined(players.map(named), ", "), locked && "locked"];
  const mayGo = isDirector && !isCounted(listed);
  return item(
    isCounted(listed) ? mood : "contradiction",
    titleOf(name, match),
    hint(
      joined(
        about.filter((one) => one && one.length > 0),
        " · ",
      ),
    ),
    isCounted(listed) && el("p", {}, ruling),
    result.reason &&
      el("p", {}, el("b", {}, isCounted(listed) ? "Provisional. " : ""), result.reason),
    actions(
      ruling && el("a", { href: rulingLink(name, match) }, "Ruling and replay"),
      isDirector && el("a", { href: rulingLink(name, match, true) }, "Mend"),
      isDirector && el("a", { href: linkTo("versions", name) }, "More"),
      mayGo && matches === 1 && button("Remove", () => withdraw(name)),
    ),
  );
}

/** @param {LeagueWarning} warning */
function remedies({ id, file, match, like, players: [one, other] = [] }) {
  // Only a whole file can be removed. One match of a sheet has to be mended out of it.
  const ways = [{ file, match }, like].map((record) => {
    const name = record?.file;
    if (!name) return null;
    if (like && !record.match) return button(["Remove ", named(name)], () => withdraw(name));
    return el("a", { href: rulingLink(name, record.match, true) }, "Mend ", like && named(name));
  });
  const allIsWell = like ? "Both were played" : one ? "They are two people" : "It is fine";
  return [
    ways,
    one !== other && button(["Both are ", named(one)], () => merge(other, one)),
    one !== other && button(["Both are ", named(other)], () => merge(one, other)),
    button(allIsWell, () => act("Saving", () => dismiss([id]))),
  ];
}

/** @type {(warning: LeagueWarning, isDirector: boolean) => HTMLElement} */
const warningView = (warning, isDirector) =>
  item(
    "doubtful",
    warning.file ? titleOf(warning.file, warning.match) : "Similar names",
    el("p", {}, warning.message),
    isDirector && actions(remedies(warning)),
  );

/**
 * @template Item
 * @param {string} title
 * @param {Item[]} items
 * @param {(item: Item) => Child} draw
 */
const section = (title, items, draw) =>
  items.length > 0 &&
  panel(
    "findings",
    title,
    atFirst(items, (some) => el("ol", {}, some.map(draw))),
  );

/** @param {Page} page */
export function matchesView({ league: { role }, table, matches = [] }) {
  const isDirector = role === "director";
  const all = matches.flatMap((file) => file.results.map((result) => ({ file, result })));
  const latestFirst = all
    .filter(isCounted)
    .reverse()
    .sort((one, other) => (other.result.date ?? "").localeCompare(one.result.date ?? ""));
  const scoring = addressOf("score", { league: state.door.id, key: state.door.key });
  return [
    (isDirector || role === "scorer") &&
      panel(
        "off-paper",
        "Add matches",
        hint("Logs, score sheets or workbooks. You can also drop them, or a folder, on this page."),
        actions(addButtons(), !isDirector && el("a", { href: scoring }, "Keep score at a table")),
      ),
    section(
      "Left out",
      all.filter((one) => !isCounted(one)),
      (one) => matchView(one, isDirector),
    ),
    section("To look at", table.warnings, (one) => warningView(one, isDirector)),
    section("Matches", latestFirst, (one) => matchView(one, isDirector)),
    all.length === 0 && panel("", "Matches", el("p", {}, "There are none yet.")),
    section("What was assumed in reading them", table.notices, ({ file, match, message }) =>
      item("notice", titleOf(file, match), el("p", {}, message)),
    ),
    section(
      "Removed",
      matches.filter(({ withdrawn }) => withdrawn),
      ({ name }) =>
        item(
          "notice",
          named(name),
          actions(
            button("Restore", () => restore(name)),
            el("a", { href: linkTo("versions", name) }, "More"),
          ),
        ),
    ),
  ];
}
