// The running totals and the score sheet.

import { say, sayIn } from "../../app/language.js";
import { state } from "../../app/store.js";
import { button, el, hint } from "../../components/dom.js";
import { labelled, plusOrMinus, shortName, signed } from "../../components/words.js";
import { HAND_STATUSES, scoreTable } from "../../verdict/score-table.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { handIndexOf, urgentFindings } from "../state/findings.js";
import { allPlayers, atTable, isBlank, lastIndex, movesOf } from "../state/match.js";
import { findingList } from "./findings.js";
import { openHand } from "./hand.js";
import { handName, openMatchPopup } from "./parts.js";

/** @import { HandVerdict } from "#api" */
/** @import { Match } from "../state/match.js" */

/** @param {Match} match Each total has what the last hand added, until the next hand's first card. */
export function totalsView(match) {
  const [index, { standing, trouble }] = [lastIndex(match), state.scorer];
  const [names, page] = [atTable(match, index), match.pages[index]];
  const verdict = answerTo(liveQuestion(match))?.verdict;
  const last = !page.done && movesOf(page).length === 0 ? verdict?.hands[index - 1] : undefined;
  const totals = names.map((name) => {
    const gain =
      last?.scores &&
      last.players.includes(name) &&
      plusOrMinus(last.scores[name]).replace(/^0/, "±0");
    const parts = [shortName(name, names), " ", el("b", signed(standing?.totals[name])), " "];
    return el(
      "span",
      { class: page.hand.out?.includes(name) && "out" },
      parts,
      gain && el("i", gain),
    );
  });
  const classes = `totals ${names.length > 6 ? "many" : ""} ${trouble && !verdict ? "stale" : ""}`;
  const status =
    last && !last.scores && labelled(handName(match, index - 1), HAND_STATUSES[last.status]);
  return button([totals, status && el("small.last-hand", status)], openScoreSheet, {
    class: classes,
    title: say("Score sheet"),
  });
}

/** @type {(match: Match, hand: HandVerdict, index: number) => HandVerdict} Says whose each penalty is. */
function withMarks({ league, pages }, hand, index) {
  // The director's decisions are added after the hand's own penalties.
  const own = league ? (pages[index]?.hand.adjustments?.length ?? 0) : Number.POSITIVE_INFINITY;
  const adjustments = hand.adjustments.map((item, i) =>
    i < own || item.by ? item : { ...item, by: "director" },
  );
  return { ...hand, adjustments };
}

/** @param {Match} match */
export function scorerSheet(match) {
  const { standing } = state.scorer;
  const empty = {
    players: allPlayers(match),
    hands: [],
    opening_totals: {},
    totals: {},
    findings: [],
  };
  const [scores, flagged] = [standing ?? empty, urgentFindings(standing).map(handIndexOf)];
  const pages = match.pages.filter((page, index) => index < lastIndex(match) || !isBlank(page));
  // The last verdict may be older than the latest hands.
  const firstUnchecked = pages.findIndex(({ done }, index) => {
    const status = standing?.hands[index]?.status;
    return !status || (done && status === "in_progress");
  });
  const checked = firstUnchecked < 0 ? pages.length : firstUnchecked;
  /** @param {number} index */
  const headingOf = (index) =>
    button(handName(match, index), () => openHand(match, index), {
      class: flagged.includes(index) && "flagged",
    });
  const note = el("small", sayIn("in place of a hand's scores", "not checked yet"));
  const laterRows = pages
    .slice(checked)
    .map((_, i) => ({ cells: [[headingOf(checked + i), note]] }));
  return scoreTable(
    {
      ...scores,
      hands: scores.hands.slice(0, checked).map((hand, index) => withMarks(match, hand, index)),
      winners: [],
    },
    headingOf,
    laterRows,
  );
}

/** @param {Match} match */
export function sheetAndFindings(match) {
  // Leave out notices about a hand that isn't begun, as its details are still to be asked for.
  const findings = (state.scorer.standing?.findings ?? []).filter((finding) => {
    const page = match.pages[handIndexOf(finding) ?? -1];
    return finding.kind !== "notice" || !page || !isBlank(page);
  });
  const hasHands = match.pages.some((page) => !isBlank(page));
  return [
    scorerSheet(match),
    hasHands && hint(say("Tap a hand to fix it.")),
    findingList(findings, []),
  ];
}

export const openScoreSheet = () => openMatchPopup(say("Score sheet"), sheetAndFindings);
