// Lists the league's matches by evening, after its questions, what is left out and the warnings.

import { ownAddress } from "../../app/address.js";
import { say, sayIn } from "../../app/language.js";
import { state } from "../../app/store.js";
import { item } from "../../components/banner.js";
import { actions, button, el, hint, link, panel } from "../../components/dom.js";
import { choicesView } from "../../components/questions.js";
import {
  COMMA,
  day,
  fillIn,
  groupedBy,
  joined,
  longDay,
  named,
  nodeSentences,
} from "../../components/words.js";
import {
  changeMatch,
  changeSettings,
  dismiss,
  merge,
  restore,
  withdraw,
} from "../actions/directing.js";
import { isBeingFixed } from "../actions/fixing.js";
import { isDirector, isUnsaved, linkTo, mayAddFiles } from "../state.js";
import { addButtons, fixLink, truncated } from "./parts.js";

/** @import { Exclusion, LeagueWarning, MatchResult } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { ListedFile, Page } from "../state.js" */

/** @typedef {{ file: ListedFile, result: MatchResult }} Listed */

/** @param {Listed} listed */
const isCounted = ({ result }) => ["counted", "provisional"].includes(result.status);

/** @type {(name: string | undefined, match?: number) => Child} */
const titleOf = (name = "", match) =>
  // Translators: a file, and which of the matches in it.
  match ? fillIn(say("{file}, match {number}"), { file: named(name), number: match }) : named(name);

/** @param {string} name */
const removeButton = (name) => button(say("Remove"), () => withdraw(name));

/** @param {string} name */
const versionsLink = (name) => !isUnsaved() && link(say("Versions"), linkTo("versions", name));

/** @param {Listed} listed */
function listedView(listed) {
  const [{ name, locked, results }, { match, players, ruling, reason, ...result }] = [
    listed.file,
    listed.result,
  ];
  const counts = isCounted(listed);
  const mood = result.status === "provisional" ? "unfinished" : result.valid ? "good" : "doubtful";
  const [names, file] = [joined(players.map(named), COMMA), titleOf(name, match)];
  const canRemove = (!counts || isUnsaved()) && results.length === 1;
  return item(
    counts ? mood : "contradiction",
    counts ? names : file,
    hint(counts ? file : names, locked && [" · ", sayIn("of a match", "locked")]),
    counts && el("p", ruling),
    isBeingFixed(name) && el("p.caution", say("Your fix to this file isn’t saved yet.")),
    reason && el("p", nodeSentences(counts && el("b", say("Provisional.")), reason)),
    actions(
      ruling && link(say("Ruling and replay"), linkTo("match", name, match)),
      isDirector() && [fixLink(name, match), versionsLink(name), canRemove && removeButton(name)],
    ),
  );
}

/** @type {(name: string, spelling: string) => View} */
const mergeButton = (name, spelling) =>
  // Translators: two spellings are one player.
  button(fillIn(say("Both are {name}"), { name: named(name) }), () => merge(spelling, name));

/** @param {LeagueWarning} warning */
function warningButtons({ id, file, match, like, players: [first, second] = [], choices }) {
  // Only a whole file can be removed. To remove one match of a sheet, the director edits the sheet.
  const fixes = [{ file, match }, like].map((record) => {
    const name = record?.file;
    if (!name || !like) return name && fixLink(name, match);
    const values = { file: named(name) };
    if (record.match)
      return link(fillIn(say("Fix {file}"), values), linkTo("fix", name, record.match));
    return button(fillIn(say("Remove {file}"), values), () => withdraw(name));
  });
  const days = Object.entries(choices ?? {}).map(([order, date]) =>
    button(say("It is {date}", { date: day(date, true) }), () =>
      changeSettings({ date_order: order }),
    ),
  );
  const label = like
    ? say("Both were played")
    : first
      ? say("They are two people")
      : say("It is fine");
  const merges = first !== second && [mergeButton(first, second), mergeButton(second, first)];
  return choices ? [days, fixes] : [fixes, merges, button(label, () => dismiss(id))];
}

/** @param {LeagueWarning} warning */
const warningView = (warning) =>
  item(
    "doubtful",
    warning.file ? titleOf(warning.file, warning.match) : say("Similar names"),
    el("p", warning.message),
    isDirector() && actions(warningButtons(warning)),
  );

/** @param {Exclusion | LeagueWarning} entry A file that waits for an answer, or counts without. */
function questionsView({ file: name = "", questions = [], ...entry }) {
  /** @param {string} answer */
  const send = (answer) => changeMatch(name, { answers: [answer] }, say("Saved."));
  return item(
    "doubtful",
    named(name),
    hint(
      entry.code === "ambiguous"
        ? say("It doesn’t count until you answer.")
        : String(entry["message"]),
    ),
    questions.map((question) => [
      el("p.said", question.message),
      question.cells.length > 0 && hint(say("Cell {cell}", { cell: question.cells[0] })),
      choicesView(question, send),
    ]),
    actions(link(say("See the file"), linkTo("fix", name)), removeButton(name)),
  );
}

/** @type {<Item>(title: string, items: Item[], draw: (item: Item) => Child) => Child} */
const section = (title, items, draw) =>
  items.length > 0 &&
  panel(
    "findings",
    title,
    truncated(items, (visible) => el("ol", visible.map(draw))),
  );

/** @param {Listed[]} matches The latest evening comes first, and its matches are in order. */
function eveningsView(matches) {
  const sorted = [...matches].sort((a, b) =>
    (b.result.date ?? "").localeCompare(a.result.date ?? ""),
  );
  return truncated(sorted, (visible) =>
    [...groupedBy(visible, ({ result }) => result.date)].map(([date, evening]) => [
      el("h3", date ? longDay(date) : say("No date")),
      el("ol", evening.map(listedView)),
    ]),
  );
}

/** @param {Page} page */
export function matchesView({ standings, matches = [] }) {
  const all = matches.flatMap((file) => file.results.map((result) => ({ file, result })));
  const asking = [...standings.excluded, ...standings.warnings].filter(
    ({ questions }) => isDirector() && questions?.length,
  );
  const counted = all.filter(isCounted);
  const leftOut = all.filter(
    (listed) => !isCounted(listed) && !asking.some(({ file }) => file === listed.file.name),
  );
  const warnings = standings.warnings.filter((warning) => !asking.includes(warning));
  const { id, key } = state.league.access;
  const scoring =
    !isDirector() && link(say("Keep score at a table"), ownAddress("score", { league: id, key }));
  const about = hint(
    say("Logs, score sheets or workbooks. You can also drop them, or a folder, on this page."),
  );
  return [
    section(say("Questions"), asking, questionsView),
    mayAddFiles() && panel("no-print", say("Add matches"), about, actions(addButtons(), scoring)),
    section(sayIn("a heading over matches", "Left out"), leftOut, listedView),
    section(sayIn("a heading over warnings", "To look at"), warnings, warningView),
    panel(
      "findings",
      say("Matches"),
      counted.length > 0 ? eveningsView(counted) : el("p", say("No match counts yet.")),
    ),
    section(
      say("What was assumed in reading them"),
      standings.notices,
      ({ file, match, message }) =>
        item(
          "notice",
          titleOf(file, match),
          el("p", message),
          isDirector() && file && actions(fixLink(file, match)),
        ),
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
            versionsLink(name),
          ),
        ),
    ),
  ];
}
