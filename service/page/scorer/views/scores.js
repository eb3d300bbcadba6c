// The running totals, and the score sheet behind them.

import { say, sayIn } from "../../language.js";
import { button, el, hint } from "../../views/dom.js";
import { COMMA, joined, labelled, named, signed } from "../../views/words.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { placeOf, worthTelling } from "../state/findings.js";
import { atTable, everyone, isBlank, lastPlace } from "../state/match.js";
import { state } from "../state/store.js";
import { findingsView } from "./findings.js";
import { openHand } from "./hand.js";
import { handName } from "./numbers.js";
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
  const names = atTable(match, lastPlace(match));
  const out = match.pages[lastPlace(match)].hand.out ?? [];
  const isStale = state.trouble && !answerTo(liveQuestion(match));
  const each = names.map((name) =>
    el(
      "span",
      { class: out.includes(name) && "out" },
      el("small", {}, named(name)),
      " ",
      el("b", {}, totalOf(name)),
      " ",
    ),
  );
  const look = `totals ${names.length > 6 ? "many" : ""} ${isStale ? "stale" : ""}`;
  return button(each, openScoreSheet, {
    class: look,
    "data-key": "totals",
    title: say("The score sheet"),
  });
}

/**
 * How the hand before went, for the table to hear as the next is dealt.
 * @param {Match} match
 */
export function lastHandView(match) {
  const place = lastPlace(match) - 1;
  const judged = answerTo(liveQuestion(match))?.verdict?.hands[place];
  if (!judged) return null;
  const { scores, players, status } = judged;
  const each = players.map((name) => [
    named(name),
    `\u00a0${plusOrMinus(figureOf(scores, name) ?? 0)}`,
  ]);
  return el(
    "p",
    { class: "last-hand" },
    labelled(handName(match, place), scores ? joined(each, COMMA) : WITHOUT_SCORES[status]),
  );
}

/** @type {(judged: HandVerdict | undefined, names: string[]) => HTMLElement | HTMLElement[]} */
function scoreCells(judged, names) {
  const { scores, status, players = [] } = judged ?? {};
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

/** @type {(judged: HandVerdict | undefined, names: string[]) => HTMLElement[] | undefined} */
const penaltyRows = (judged, names) =>
  judged?.adjustments.map(({ points, counts_for }) =>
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
 * What Cardref assumes of a hand that isn't begun is still to be asked.
 * @type {(match: Match) => Finding[]}
 */
const worthListing = ({ pages }) =>
  (state.standing?.findings ?? []).filter((one) => {
    const page = pages[placeOf(one) ?? -1];
    return one.kind !== "notice" || !page || !isBlank(page);
  });

/** @param {Match} match */
export function scoreSheet(match) {
  const [names, { standing }] = [everyone(match), state];
  const troubled = worthTelling(standing).map(placeOf);
  const rows = match.pages.map((page, place) => {
    if (place === lastPlace(match) && isBlank(page)) return null;
    const judged = standing?.hands[place];
    const isBehind = page.done && judged?.status === "in_progress";
    const look = { class: troubled.includes(place) && "flagged" };
    const open = el(
      "th",
      { scope: "row" },
      button(handName(match, place), () => openHand(match, place), look),
    );
    return [
      el("tr", {}, open, scoreCells(isBehind ? undefined : judged, names)),
      penaltyRows(judged, names),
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
    findingsView(worthListing(match)),
  ];
}

export const openScoreSheet = () => openPopup(say("The score sheet"), scoreSheet);
