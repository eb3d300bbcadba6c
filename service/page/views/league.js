// Shows an evening's standings, the files that were left out, and the ruling on each match.

import { openResult, removeFile } from "../actions/opening.js";
import { keepAsLeague, rank, saveStandings } from "../actions/standings.js";
import { TOO_LARGE } from "../files/reading.js";
import { say, sayPlural } from "../language.js";
import { filesOf } from "../state/questions.js";
import { state } from "../state/store.js";
import { moodOf, SIGNS } from "./banner.js";
import { button, el, hint, panel } from "./dom.js";
import { drawStandings, rankings } from "./standings.js";
import { nodeSentences, sentences } from "./words.js";

/**
 * @import { BatchResult } from "#api"
 * @import { Standings } from "../state/store.js"
 * @typedef {{ result: BatchResult, leftOut?: string, warnings: string[] }} Listed
 */

/** @type {(result: BatchResult, name: string) => string} */
function titleOf({ match, worksheet, meta }, name) {
  if (!match) return name;
  const table = meta?.["table"] && say("table {table}", { table: String(meta["table"]) });
  const label = name
    ? say("{file}, match {match}", { file: name, match })
    : say("Match {match}", { match });
  return [label, worksheet, meta?.["date"], table].filter(Boolean).join(" · ");
}

/** @type {(listed: Listed, name: string) => HTMLElement} */
function resultView({ result, leftOut, warnings }, name) {
  const { verdict, index, match } = result;
  const notes = verdict?.findings.filter(({ kind }) => kind === "notice").length ?? 0;
  const mood = verdict && !leftOut ? moodOf(verdict) : "bad";
  const words = [
    el("span", { class: "kind file" }, `${SIGNS[mood]} ${titleOf(result, name)}`),
    verdict && el("span", {}, verdict.ruling),
    notes > 0 &&
      el(
        "span",
        {},
        sayPlural("It has {count} note to read.", "It has {count} notes to read.", notes, {
          count: notes,
        }),
      ),
    leftOut && el("span", {}, nodeSentences(el("b", {}, say("Left out of the league.")), leftOut)),
    warnings.map((warning) =>
      el("span", {}, nodeSentences(el("b", {}, say("Look at this.")), warning)),
    ),
    el("span", { class: "watch" }, say("Open ›")),
  ];
  const canRemove = (leftOut || warnings.length > 0) && !match && state.work.evening.length > 0;
  return el(
    "li",
    { class: `finding ${leftOut ? "contradiction" : mood}` },
    button(words, () => openResult(index, match ?? null), { class: "said" }),
    canRemove &&
      el(
        "div",
        { class: "actions repairs" },
        button(say("Remove"), () => removeFile(index)),
      ),
  );
}

/**
 * Lists the results: those left out come first, and then those with a warning.
 * @type {(standings: Standings) => Listed[]}
 */
function byUrgency({ results, order, tooLarge, league }) {
  const all = results.map((result) => {
    /** @param {{ index?: number, match?: number }} record */
    const isThisResult = ({ index = -1, match }) =>
      order[index] === result.index && match === result.match;
    const leftOut = tooLarge.includes(result.index)
      ? TOO_LARGE
      : league.excluded.find(isThisResult)?.reason;
    const warnings = league.warnings.filter(isThisResult).map(({ message }) => message);
    return { result, leftOut, warnings };
  });
  /** @param {Listed} item */
  const urgency = ({ leftOut, warnings }) => (leftOut ? 2 : Math.sign(warnings.length));
  return all.sort((a, b) => urgency(b) - urgency(a));
}

/** @type {(count: number, leftOut: number, areMatches: boolean) => string} */
function countText(count, leftOut, areMatches) {
  const values = { count, left_out: leftOut };
  if (leftOut === 0) {
    return areMatches
      ? sayPlural("{count} match counted.", "{count} matches counted.", count, values)
      : sayPlural("{count} file counted.", "{count} files counted.", count, values);
  }
  return areMatches
    ? sayPlural(
        "{count} match counted, and {left_out} left out: see below.",
        "{count} matches counted, and {left_out} left out: see below.",
        count,
        values,
      )
    : sayPlural(
        "{count} file counted, and {left_out} left out: see below.",
        "{count} files counted, and {left_out} left out: see below.",
        count,
        values,
      );
}

/** @param {Standings} standings */
export function leagueView(standings) {
  const { results, league } = standings;
  const [files, leftOut] = [filesOf(state.work), league.excluded.length];
  const bySheet = results.some(({ match }) => match);
  const count = results.length - leftOut;
  const items = byUrgency(standings).map((item) => resultView(item, files[item.result.index].name));
  const nameWarnings = league.warnings.filter(({ index }) => index === undefined);
  return [
    panel(
      "league",
      say("League table"),
      hint(
        sentences(
          countText(count, leftOut, bySheet),
          say("Totals are of these hands alone, with nothing brought forward."),
        ),
      ),
      count > 0 ? drawStandings(league) : el("p", {}, say("No file could be counted.")),
      nameWarnings.map(({ message }) => el("p", { class: "caution" }, message)),
      el(
        "div",
        { class: "actions" },
        rankings(league.rank_by, rank),
        button(say("Download CSV"), saveStandings),
        button(say("Print"), () => window.print()),
        button(say("Keep as a league"), keepAsLeague, { class: "primary" }),
      ),
    ),
    panel("findings", bySheet ? say("The matches") : say("The files"), el("ol", {}, items)),
  ];
}
