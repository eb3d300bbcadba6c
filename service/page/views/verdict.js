// One record's verdict: the ruling and its link, the findings and the scores.

import { linkTo, pin, shareRemarks } from "../actions/links.js";
import { say, sayIn } from "../language.js";
import { state } from "../state/store.js";
import { banner, moodOf, repairedView } from "./banner.js";
import { copyable } from "./copying.js";
import { button, el, hint } from "./dom.js";
import { findingsView } from "./findings.js";
import { rulesInWords } from "./house-rules.js";
import { leagueActions } from "./league-match.js";
import { scoreSheet } from "./scores/sheet.js";
import { dated, joined, named, nodeSentences, optionValue } from "./words.js";

/**
 * @import { Game, Verdict } from "#api"
 * @import { Child } from "./dom.js"
 * @import { Ruling } from "../state/store.js"
 */

const UNLABELLED_KEYS = ["event", "title", "date"];

/**
 * Describes the options that differ from the game's defaults.
 * @type {(verdict: Verdict, game: Game) => Child[]}
 */
function houseRules(verdict, game) {
  const unusual = Object.entries(verdict.options)
    .filter(([, value]) => value !== null)
    .filter(([name, value]) => optionValue(value) !== optionValue(game.options[name]?.default));
  return rulesInWords(game, Object.fromEntries(unusual));
}

/** @type {(key: string, value: string) => string} */
function labelOf(key, value) {
  const labels = new Map([
    ["table", say("table {table}", { table: value })],
    ["time", sayIn("about a match, from its record", "time {value}", { value })],
    ["club", sayIn("about a match, from its record", "club {value}", { value })],
    ["venue", sayIn("about a match, from its record", "venue {value}", { value })],
    ["place", sayIn("about a match, from its record", "place {value}", { value })],
    ["round", sayIn("about a match, from its record", "round {value}", { value })],
    ["session", sayIn("about a match, from its record", "session {value}", { value })],
    ["director", sayIn("about a match, from its record", "director {value}", { value })],
    ["scorer", sayIn("about a match, from its record", "scorer {value}", { value })],
    ["note", sayIn("about a match, from its record", "note {value}", { value })],
    ["notes", sayIn("about a match, from its record", "notes {value}", { value })],
  ]);
  return UNLABELLED_KEYS.includes(key) ? value : (labels.get(key) ?? `${key} ${value}`);
}

/** @type {(verdict: Verdict, games: Game[], visited: Ruling["visited"]) => HTMLElement} */
function aboutView(verdict, games, visited) {
  const { name, match } = visited ? { ...visited, match: null } : state.work.draft;
  const game = games.find((entry) => entry.game === verdict.game);
  const labels = Object.entries(verdict.meta ?? {})
    .filter(([, value]) => typeof value !== "object")
    .map(([key, value]) => labelOf(key, String(value)));
  const title = game ? [game.title, ...houseRules(verdict, game)] : [verdict.game];
  const rest = [name, match ? say("match {match}", { match }) : "", ...labels];
  return el("p", { class: "about" }, joined([...title, ...rest.filter(Boolean).map(named)], " · "));
}

/** @param {boolean} checked */
function remarksChoice(checked) {
  const onchange = () => shareRemarks(!checked);
  const box = el("input", { type: "checkbox", checked, onchange });
  return el("label", { class: "tick" }, box, say("Include my remarks, notes and player ids"));
}

/** @type {(verdict: Verdict, expires: Ruling["expires"]) => HTMLElement} */
function shareView({ id, source }, expires) {
  const hasRemarks = Boolean(source?.remarks);
  const print = button(say("Print"), () => window.print());
  if (!id || !expires) {
    const why = hint(say("This verdict couldn’t be stored, so it has no link."));
    return el("div", { class: "share" }, print, why);
  }
  const until = el(
    "span",
    { role: "status" },
    say("The link expires on {time}.", { time: dated(expires) }),
  );
  const terms = hint(
    nodeSentences(until, say("Anyone who has it can read the verdict and the log.")),
  );
  const pinLink = async () => {
    const problem = await pin(id, hasRemarks);
    until.textContent = problem ?? say("The link is kept until {time}.", { time: dated(expires) });
    until.classList.toggle("unkept", problem !== null);
  };
  const link = copyable(say("Link to this verdict"), linkTo(id), pinLink);
  return el("div", { class: "share" }, link, print, terms, source && remarksChoice(hasRemarks));
}

/** @type {(ruling: Ruling, verdict: Verdict, games: Game[]) => Child} */
export function verdictView({ text, expires, repairMessage, visited }, verdict, games) {
  const { ruling, findings } = verdict;
  // If a ruling opens with a question for the players, only the question is its heading.
  const question = findings.find(({ doubt }) => doubt)?.doubt?.question;
  // What couldn't be checked ends the ruling, and is never part of the heading.
  const [limit] = verdict.unchecked;
  const summaryEnd = limit ? ruling.lastIndexOf(limit.message) : ruling.length;
  const headingEnd = question ? ruling.indexOf(question) + question.length : summaryEnd;
  const isSummary = verdict.hands.some((hand) => !hand.breakdown);
  return [
    banner(
      moodOf(verdict),
      ruling.slice(0, headingEnd).trim(),
      headingEnd < ruling.length &&
        el("p", { class: question ? "" : "small-print" }, ruling.slice(headingEnd)),
      aboutView(verdict, games, visited),
      isSummary && hint(say("This match is too long to be shown with its replay and its working.")),
      repairedView(repairMessage),
      leagueActions(visited) || shareView(verdict, expires),
    ),
    findingsView(verdict, text.split("\n")),
    scoreSheet(verdict, visited !== undefined),
  ];
}
