// The running totals and the score sheet.

import { say, sayIn } from "../../language.js";
import { button, el, hint } from "../../views/dom.js";
import { COMMA, joined, labelled, named, signed } from "../../views/words.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { handIndexOf, urgentFindings } from "../state/findings.js";
import { allPlayers, atTable, isBlank, lastIndex } from "../state/match.js";
import { state } from "../state/store.js";
import { findingsView } from "./findings.js";
import { openHand } from "./hand.js";
import { handName } from "./hand-numbers.js";
import { openPopup } from "./popup.js";

/**
 * @import { Finding, HandVerdict } from "#api"
 * @import { Match } from "../state/match.js"
 */

/** @type {Record<string, string>} */
const WITHOUT_SCORES = {
  in_progress: sayIn("in place of a hand's scores", "in play"),
  unscorable: sayIn("in place of a hand's scores", "can’t be scored"),
  void: sayIn("in place of a hand's scores", "void"),
};

/** @type {(figures: Record<string, number> | null | undefined, name: string) => number | undefined} */
const figureOf = (figures, name) =>
  figures && Object.hasOwn(figures, name) ? figures[name] : undefined;

/** @param {string} name */
function totalOf(name) {
  const total = figureOf(state.standing?.totals, name);
  return total === undefined ? "…" : signed(total);
}

/** @param {number} figure */
const plusOrMinus = (figure) => (figure > 0 ? `+${figure}` : signed(figure));

/** @param {Match} match */
export function totalsView(match) {
  const names = atTable(match, lastIndex(match));
  const out = match.pages[lastIndex(match)].hand.out ?? [];
  const isStale = state.trouble && !answerTo(liveQuestion(match));
  const totals = names.map((name) =>
    el(
      "span",
      { class: out.includes(name) && "out" },
      el("small", {}, named(name)),
      " ",
      el("b", {}, totalOf(name)),
      " ",
    ),
  );
  const classes = `totals ${names.length > 6 ? "many" : ""} ${isStale ? "stale" : ""}`;
  return button(totals, openScoreSheet, {
    class: classes,
    "data-key": "totals",
    title: say("The score sheet"),
  });
}

/** @param {Match} match */
export function lastHandView(match) {
  const index = lastIndex(match) - 1;
  const verdict = answerTo(liveQuestion(match))?.verdict?.hands[index];
  if (!verdict) return null;
  const { scores, players, status } = verdict;
  const entries = players.map((name) => [
    named(name),
    `\u00a0${plusOrMinus(figureOf(scores, name) ?? 0)}`,
  ]);
  return el(
    "p",
    { class: "last-hand" },
    labelled(handName(match, index), scores ? joined(entries, COMMA) : WITHOUT_SCORES[status]),
  );
}

/** @type {(verdict: HandVerdict | undefined, names: string[]) => HTMLElement | HTMLElement[]} */
function scoreCells(verdict, names) {
  const { scores, status, players = [] } = verdict ?? {};
  if (!scores)
    return el(
      "td",
      { colspan: names.length, class: "words" },
      status ? WITHOUT_SCORES[status] : sayIn("in place of a hand's scores", "not checked yet"),
    );
  return names.map((name) => {
    const score = figureOf(scores, name) ?? 0;
    return el("td", {}, score !== 0 || players.includes(name) ? signed(score) : "–");
  });
}

/** @type {(verdict: HandVerdict | undefined, names: string[]) => HTMLElement[] | undefined} */
const penaltyRows = (verdict, names) =>
  verdict?.adjustments.map(({ points, counts_for }) =>
    el(
      "tr",
      { class: "penalty" },
      el("th", { scope: "row" }, points < 0 ? say("Penalty") : say("Bonus")),
      names.map((name) => el("td", {}, counts_for.includes(name) && plusOrMinus(points))),
    ),
  );

/** @type {(totals: Record<string, number> | undefined, names: string[]) => HTMLElement | false} */
const startRow = (totals, names) =>
  names.some((name) => figureOf(totals, name)) &&
  el(
    "tr",
    {},
    el("th", { scope: "row" }, sayIn("totals brought forward", "Start")),
    names.map((name) => el("td", {}, signed(figureOf(totals, name) ?? 0))),
  );

/**
 * Leaves out notices about a hand that isn't begun, as its details are still to be asked for.
 * @type {(match: Match) => Finding[]}
 */
const listedFindings = ({ pages }) =>
  (state.standing?.findings ?? []).filter((finding) => {
    const page = pages[handIndexOf(finding) ?? -1];
    return finding.kind !== "notice" || !page || !isBlank(page);
  });

/** @param {Match} match */
export function scoreSheet(match) {
  const [names, { standing }] = [allPlayers(match), state];
  const flagged = urgentFindings(standing).map(handIndexOf);
  const rows = match.pages.map((page, index) => {
    if (index === lastIndex(match) && isBlank(page)) return null;
    const verdict = standing?.hands[index];
    const isVerdictStale = page.done && verdict?.status === "in_progress";
    const attributes = { class: flagged.includes(index) && "flagged" };
    const heading = el(
      "th",
      { scope: "row" },
      button(handName(match, index), () => openHand(match, index), attributes),
    );
    return [
      el("tr", {}, heading, scoreCells(isVerdictStale ? undefined : verdict, names)),
      penaltyRows(verdict, names),
    ];
  });
  const table = el(
    "table",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        el("td"),
        names.map((name) => el("th", { scope: "col" }, named(name))),
      ),
    ),
    el("tbody", {}, startRow(standing?.opening_totals, names), rows),
    el(
      "tfoot",
      {},
      el(
        "tr",
        {},
        el("th", { scope: "row" }, say("Total")),
        names.map((name) => el("td", {}, totalOf(name))),
      ),
    ),
  );
  return [
    el("div", { class: "sheet", tabindex: 0, role: "group", "aria-label": say("Scores") }, table),
    rows.some(Boolean) && hint(say("Tap a hand to correct it.")),
    findingsView(listedFindings(match)),
  ];
}

export const openScoreSheet = () => openPopup(say("The score sheet"), scoreSheet);
