// The one list of what needs the director's attention.

import { say, sayIn, sayPlural } from "../../app/language.js";
import { item } from "../../components/banner.js";
import { actions, el, hint, link, panel } from "../../components/dom.js";
import { choicesView } from "../../components/questions.js";
import { changeMatch } from "../actions/directing.js";
import { isBeingFixed } from "../actions/fixing.js";
import { isDirector, linkTo } from "../state.js";
import { answersOf } from "./answers.js";
import { titleOf, truncated } from "./parts.js";

/** @import { Exclusion, League, LeagueWarning } from "#api" */
/** @import { Child } from "../../components/dom.js" */

/** @typedef {Partial<Exclusion & LeagueWarning> & { code: string }} Entry */

const MOST_ABOVE_STANDINGS = 3;

/** @type {(a: Entry, b: Entry) => boolean} */
const isSameMatch = (a, b) => a.file === b.file && a.match === b.match;

/** @type {(standings: League) => Entry[]} What doesn't count at all comes first. */
export function needingAttention({ excluded, warnings }) {
  const leftOut = excluded.filter(({ code, id }) =>
    code.endsWith("duplicate") ? id : code !== "incomplete",
  );
  const others = warnings.filter(
    (warning) =>
      !(
        warning.code === "possible_duplicate" &&
        leftOut.some((entry) => isSameMatch(entry, warning))
      ),
  );
  return [...leftOut, ...others];
}

/** @param {Entry} entry */
function entryView(entry) {
  const { code, file = "", match, message, reason, questions = [] } = entry;
  /** @param {string} answer */
  const send = (answer) => changeMatch(file, { answers: [answer] }, say("Saved."));
  const isWaiting = code === "ambiguous" && questions.length > 0;
  return item(
    message ? "doubtful" : "contradiction",
    file
      ? titleOf(file, match)
      : code === "player_unknown"
        ? say("Not on the roster")
        : say("Similar names"),
    isWaiting ? hint(say("It doesn’t count until you answer.")) : el("p", message ?? reason),
    message && reason && questions.length === 0 && hint(reason),
    ["unreadable", "other_game", "duplicate"].includes(code) && hint(say("It is left out.")),
    file && isBeingFixed(file) && el("p.caution", say("Your fix to this file isn’t saved yet.")),
    questions.map((question) => [
      el("p.said", question.message),
      question.cells.length > 0 && hint(say("Cell {cell}", { cell: question.cells[0] })),
      choicesView(question, send),
    ]),
    isDirector() && actions(answersOf(entry)),
  );
}

/** @type {(standings: League, isBrief: boolean) => Child} */
export function attentionView(standings, isBrief) {
  const entries = needingAttention(standings);
  /** @param {Entry[]} visible */
  const draw = (visible) => el("ol", visible.map(entryView));
  const count = entries.length - MOST_ABOVE_STANDINGS;
  const more = sayPlural("See {count} more", "See {count} more", count, { count });
  const list = isBrief
    ? [
        draw(entries.slice(0, MOST_ABOVE_STANDINGS)),
        count > 0 && actions(link(more, linkTo("matches"))),
      ]
    : truncated(entries, draw);
  const title = sayIn("a heading over warnings", "Needs attention");
  return entries.length > 0 && panel("findings no-print", title, list);
}
