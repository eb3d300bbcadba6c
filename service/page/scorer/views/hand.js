// The dialog that shows one hand and the ways to fix it.

import { say, sayIn } from "../../app/language.js";
import { closingButton } from "../../app/popups.js";
import { state } from "../../app/store.js";
import { button, el, hint } from "../../components/dom.js";
import { roundName } from "../../components/finding.js";
import { fillIn, named, signed } from "../../components/words.js";
import { callMisdeal, changeFields, makeRepair, removeHand } from "../actions/correcting.js";
import { correctResult } from "../actions/results.js";
import { lookUp } from "../live/checking.js";
import { rememberedForm } from "../live/forms.js";
import { isPlayedOut } from "../live/position.js";
import { fullQuestion, liveIndex } from "../live/questions.js";
import { handIndexOf } from "../state/findings.js";
import { lastIndex, movesOf, pagesInPlay, spliced } from "../state/match.js";
import { parseMove } from "../state/moves.js";
import { hasTableKey } from "../state/uploads.js";
import { moveView } from "./choices.js";
import { openAward, openPenalty } from "./director.js";
import { factKeys } from "./facts.js";
import { findingList } from "./findings.js";
import { openInsert, openMove } from "./move.js";
import { handName, openMatchPopup } from "./parts.js";
import { openSittingOut } from "./seats.js";

/** @import { Finding, HandVerdict, Repair } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { Form } from "../live/forms.js" */
/** @import { Match } from "../state/match.js" */

const MAX_REPAIRS = 3;

/**
 * Who played each card, as far as the verdict says.
 * @param {HandVerdict} [verdict]
 */
const playersOf = (verdict) => [
  ...(verdict?.tricks ?? []).flatMap(({ players }) => players),
  ...(verdict?.turns ?? []).flatMap(({ player, moves }) => moves.map(() => player)),
];

/** @type {(match: Match, index: number, form: Form, verdict: HandVerdict | undefined, findings: Finding[]) => View} */
function cardsByTrick(match, index, form, verdict, findings) {
  const [moves, players] = [movesOf(match.pages[index]), playersOf(verdict)];
  const flagged = findings.filter(({ kind }) => kind !== "notice").map(({ move }) => move);
  const keys = moves.map((move, i) => {
    const isInPlay = verdict?.next?.round === Math.floor(i / form.size) + 1;
    const due = isInPlay ? verdict.next?.trick[i % form.size].player : null;
    const player = parseMove(move).player ?? players[i] ?? due;
    const label = [el("span", moveView(move)), player && el("small", named(player))];
    const attributes = { class: flagged.includes(i + 1) && "flagged" };
    return button(label, () => openMove(index, form, i, move), attributes);
  });
  const rows = Array.from({ length: Math.ceil(keys.length / form.size) }, (_, row) =>
    el(
      "li",
      { "aria-label": roundName(form.round_name, row + 1) },
      el("div", keys.slice(row * form.size, (row + 1) * form.size)),
    ),
  );
  return el("ol.written", rows);
}

/** @type {(match: Match, index: number) => View[]} */
function decisions({ pages, league }, index) {
  const { adjustments = [], awarded, misdeal } = pages[index].hand;
  /** @type {(text: Child, fields: object) => View} */
  const line = (text, fields) =>
    el(
      "p.decision",
      el("span", text),
      button(sayIn("a penalty or a decision", "Withdraw"), () => changeFields(index, fields)),
    );
  const penalties = adjustments.map(({ player, points, reason }, i) => {
    const others = spliced(adjustments, i, 1);
    const penalty = [named(player), ` ${signed(Number(points))}`];
    const text = reason
      ? fillIn(sayIn("as in: Ben −10, late", "{penalty}, {reason}"), {
          penalty,
          reason: named(reason),
        })
      : penalty;
    return line(text, { adjustments: others.length > 0 ? others : undefined });
  });
  const directors = (league?.decisions ?? []).filter(
    ({ hand }) => (hand ?? index + 1) === index + 1,
  );
  return [
    ...directors.map(({ message }) =>
      el("p", say("From the director: {decision}", { decision: message })),
    ),
    ...penalties,
    ...(awarded ? [line(say("The scores were awarded."), { awarded: undefined })] : []),
    ...(misdeal ? [line(say("It was a misdeal."), { misdeal: undefined })] : []),
  ];
}

/**
 * The seating order that would clear one of a hand's findings. It belongs to an earlier hand, from
 * which the same people sat at the table.
 * @type {(match: Match, findings: Finding[]) => { index: number, repair: Repair }[]}
 */
function seatingRepairs(match, findings) {
  const doubt = findings.find((finding) => finding.doubt?.repair === "seating")?.doubt;
  const verdict = doubt && lookUp(fullQuestion(match, liveIndex(match)));
  return (verdict?.hands ?? []).flatMap(({ number, repairs = [] }, index) =>
    repairs
      .filter(({ id }) => number === doubt?.repair_hand && id === doubt.repair)
      .map((repair) => ({ index, repair })),
  );
}

/** @type {(match: Match, index: number) => Child} */
function handView(match, index) {
  const page = match.pages[index];
  const isJudged = index < pagesInPlay(match).length && page.waiting.length === 0;
  const verdict = isJudged ? lookUp(fullQuestion(match, index))?.hands[index] : undefined;
  const findings =
    state.scorer.standing?.findings.filter((finding) => handIndexOf(finding) === index) ?? [];
  const [form, cards] = [rememberedForm(match, index), movesOf(page).length];
  const ownRepairs = (verdict?.repairs ?? []).filter(({ kind }) => kind !== "seating");
  const offered = [
    ...seatingRepairs(match, findings),
    ...ownRepairs.map((repair) => ({ index, repair })),
  ];
  const repairs = offered.slice(0, MAX_REPAIRS).map(({ index: repaired, repair }) =>
    el(
      "p.decision",
      el("span", repair.message),
      closingButton(say("Yes, fix it"), () => makeRepair(repaired, repair)),
    ),
  );
  const facts = form?.opening.filter(({ optional }) => optional || cards > 0) ?? [];
  const isShort = form && cards > 0 && index < lastIndex(match) && !isPlayedOut(page, form);
  return [
    findingList(
      findings,
      offered.slice(0, MAX_REPAIRS).map(({ repair }) => repair.message),
    ),
    repairs,
    form && el("div.facts", factKeys(match, index, form, verdict, facts)),
    form &&
      cards > 0 && [
        hint(say("Tap a card to change it.")),
        cardsByTrick(match, index, form, verdict, findings),
      ],
    decisions(match, index),
    el(
      "div.choices.few",
      isShort &&
        button(say("Add a last card"), () => openInsert(index, form, cards), { class: "whole" }),
      closingButton(
        cards > 0 || !page.done ? say("Enter its result instead") : say("Fix the result"),
        () => correctResult(index),
        { class: `whole ${cards > 0 ? "" : "primary"}` },
      ),
      button(say("Penalty"), () => openPenalty(index)),
      !hasTableKey(match.id) && button(say("Award scores"), () => openAward(index)),
      !page.hand.misdeal && closingButton(say("Misdeal"), () => callMisdeal(index)),
      !match.rules.fixed_seats && button(say("Who sat out"), () => openSittingOut(match, index)),
      closingButton(say("Remove the hand"), () =>
        removeHand(index, state.scorer.standing?.hands[index + 1]),
      ),
    ),
  ];
}

/** @type {(match: Match, index: number) => void} */
export const openHand = (match, index) =>
  openMatchPopup(handName(match, index), (latest) => handView(latest, index));
