// Lists the league's matches by evening, after what needs attention and what is left out.

import { ownAddress } from "../../app/address.js";
import { say, sayIn } from "../../app/language.js";
import { state } from "../../app/store.js";
import { item } from "../../components/banner.js";
import { actions, button, el, hint, link, panel } from "../../components/dom.js";
import {
  COMMA,
  groupedBy,
  joined,
  longDay,
  named,
  nodeSentences,
  signed,
} from "../../components/words.js";
import { restore } from "../actions/directing.js";
import { isBeingFixed } from "../actions/fixing.js";
import { isDirector, isUnsaved, linkTo, mayAddFiles } from "../state.js";
import { attentionView, needingAttention } from "./attention.js";
import { decisionButtons } from "./deciding.js";
import { addButtons, fixLink, removeButton, titleOf, truncated } from "./parts.js";

/** @import { MatchResult } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { ListedFile, Page } from "../state.js" */

/** @typedef {{ file: ListedFile, result: MatchResult }} Listed */

/** @param {Listed} listed */
const isCounted = ({ result }) => ["counted", "provisional"].includes(result.status);

/** @param {string} name */
const versionsLink = (name) => !isUnsaved() && link(say("Versions"), linkTo("versions", name));

/** @param {Listed} listed */
function labelsOf({ file: { locked, confirmed }, result: { round, table } }) {
  const labels = [
    round && sayIn("about a match", "round {value}", { value: round }),
    table && sayIn("about a match", "table {value}", { value: table }),
    confirmed && sayIn("of a match", "confirmed"),
    locked && sayIn("of a match", "locked"),
  ];
  return labels.map((label) => label && [" · ", label]);
}

/** @param {Listed} listed */
function listedView(listed) {
  const [{ name, results }, { match, players, totals, ruling, reason, ...result }] = [
    listed.file,
    listed.result,
  ];
  const counts = isCounted(listed);
  const isInPlay = result.progress === "in_play";
  const mood = isInPlay ? "unfinished" : result.valid && !reason ? "good" : "doubtful";
  const scores = players.map((player) => [
    named(player),
    counts && `\u00a0${signed(totals[player])}`,
  ]);
  const [names, file] = [joined(scores, COMMA), titleOf(name, match)];
  const canRemove = (!counts || isUnsaved()) && results.length === 1;
  const mayDecide = isDirector() && !isUnsaved() && ruling && (counts || isInPlay);
  return item(
    counts || isInPlay ? mood : "contradiction",
    counts ? names : file,
    hint(counts ? file : names, labelsOf(listed)),
    counts && el("p", ruling),
    isBeingFixed(name) && el("p.caution", say("Your fix to this file isn’t saved yet.")),
    reason && el("p", nodeSentences(counts && el("b", say("Provisional.")), reason)),
    actions(
      ruling && link(say("Ruling and replay"), linkTo("match", name, match)),
      isDirector() && [fixLink(name, match), versionsLink(name), canRemove && removeButton(name)],
    ),
    mayDecide && actions(decisionButtons({ name, match })),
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
  const [counted, asked] = [all.filter(isCounted), needingAttention(standings)];
  const leftOut = all.filter(
    (listed) =>
      !isCounted(listed) &&
      !asked.some(({ file, match }) => file === listed.file.name && match === listed.result.match),
  );
  const { id, key } = state.league.access;
  const scoring =
    !isDirector() && link(say("Keep score at a table"), ownAddress("score", { league: id, key }));
  const onPaper =
    !isUnsaved() && link(say("Sheets on paper, and photos"), ownAddress("paper", { id }));
  const about = hint(
    say("Logs, score sheets or workbooks. You can also drop them, or a folder, on this page."),
  );
  return [
    attentionView(standings, false),
    mayAddFiles() &&
      panel("no-print", say("Add matches"), about, actions(addButtons(), onPaper, scoring)),
    section(sayIn("a heading over matches", "Left out"), leftOut, listedView),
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
