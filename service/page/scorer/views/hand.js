// One hand, with all that can be put right in it.

import { say, sayIn } from "../../language.js";
import { button, el, hint } from "../../views/dom.js";
import { named, signed, weave } from "../../views/words.js";
import { callMisdeal, changeFields, makeRepair, removeHand } from "../actions/correcting.js";
import { correctResult } from "../actions/counting.js";
import { lookUp } from "../live/checking.js";
import { rememberedForm } from "../live/forms.js";
import { isPlayedOut } from "../live/moment.js";
import { fullQuestion } from "../live/questions.js";
import { placeOf } from "../state/findings.js";
import { lastPlace, movesOf, pagesInPlay } from "../state/match.js";
import { spelt } from "../state/moves.js";
import { state } from "../state/store.js";
import { moveView } from "./choices.js";
import { openAward, openPenalty } from "./director.js";
import { factKeys } from "./facts.js";
import { findingsView } from "./findings.js";
import { openInsert, openMove } from "./move.js";
import { handName } from "./numbers.js";
import { roundName } from "./phrases.js";
import { closing, openPopup } from "./popup.js";
import { openSittingOut } from "./seats.js";

/**
 * @import { Finding, HandVerdict } from "#api"
 * @import { Form } from "../live/forms.js"
 * @import { Match } from "../state/match.js"
 */

const MOST_REPAIRS = 3;

/**
 * Who played each card, as far as that is known.
 * @param {HandVerdict} [judged]
 */
const playersOf = (judged) => [
  ...(judged?.tricks ?? []).flatMap(({ players }) => players),
  ...(judged?.turns ?? []).flatMap(({ player, moves }) => moves.map(() => player)),
];

/** @type {(match: Match, place: number, form: Form, judged: HandVerdict | undefined, found: Finding[]) => HTMLElement} */
function cardsByTrick(match, place, form, judged, found) {
  const [moves, players] = [movesOf(match.pages[place]), playersOf(judged)];
  const flagged = found.filter(({ kind }) => kind !== "notice").map(({ move }) => move);
  const keys = moves.map((move, at) => {
    const isInPlay = judged?.next?.round === Math.floor(at / form.size) + 1;
    const due = isInPlay ? judged.next?.trick[at % form.size].player : null;
    const player = spelt(move).player ?? players[at] ?? due;
    const label = [el("span", {}, moveView(move)), player && el("small", {}, named(player))];
    const look = { class: flagged.includes(at + 1) && "flagged", "data-key": at };
    return button(label, () => openMove(place, form, at, move), look);
  });
  const rows = Array.from({ length: Math.ceil(keys.length / form.size) }, (_, row) =>
    el(
      "li",
      { "aria-label": roundName(form, row + 1) },
      el("div", {}, keys.slice(row * form.size, (row + 1) * form.size)),
    ),
  );
  return el("ol", { class: "written" }, rows);
}

/** @type {(match: Match, place: number) => HTMLElement[]} */
function decisions({ pages }, place) {
  const { adjustments = [], awarded, misdeal } = pages[place].hand;
  /** @type {(words: import("../../views/dom.js").Child, fields: object) => HTMLElement} */
  const line = (words, fields) =>
    el(
      "p",
      { class: "decision" },
      el("span", {}, words),
      button(sayIn("a penalty or a decision", "Withdraw"), () => changeFields(place, fields)),
    );
  const penalties = adjustments.map(({ player, points, reason }, at) => {
    const others = adjustments.toSpliced(at, 1);
    const penalty = [named(player), ` ${signed(Number(points))}`];
    const words = reason
      ? weave(sayIn("as in: Ben −10, late", "{penalty}, {reason}"), {
          penalty,
          reason: named(reason),
        })
      : penalty;
    return line(words, { adjustments: others.length > 0 ? others : undefined });
  });
  return [
    ...penalties,
    ...(awarded ? [line(say("The scores were awarded."), { awarded: undefined })] : []),
    ...(misdeal ? [line(say("It was a misdeal."), { misdeal: undefined })] : []),
  ];
}

/** @type {(match: Match, place: number) => import("../../views/dom.js").Child} */
function handView(match, place) {
  const page = match.pages[place];
  const isJudged = place < pagesInPlay(match).length && page.waiting.length === 0;
  const judged = isJudged ? lookUp(fullQuestion(match, place))?.hands[place] : undefined;
  const found = state.standing?.findings.filter((one) => placeOf(one) === place) ?? [];
  const [form, cards] = [rememberedForm(match, place), movesOf(page).length];
  const repairs = judged?.repairs?.slice(0, MOST_REPAIRS).map((repair) =>
    el(
      "p",
      { class: "decision" },
      el("span", {}, repair.message),
      button(
        say("Yes, correct it"),
        closing(() => makeRepair(place, repair)),
      ),
    ),
  );
  const facts = form?.opening.filter(({ optional }) => optional || cards > 0) ?? [];
  const isShort = form && cards > 0 && place < lastPlace(match) && !isPlayedOut(page, form);
  return [
    findingsView(found),
    repairs,
    form && el("div", { class: "facts" }, factKeys(match, place, form, judged, facts)),
    form &&
      cards > 0 && [
        hint(say("Tap a card to change it.")),
        cardsByTrick(match, place, form, judged, found),
      ],
    decisions(match, place),
    el(
      "div",
      { class: "choices few" },
      isShort &&
        button(say("Add a last card"), () => openInsert(place, form, cards), { class: "whole" }),
      button(
        cards > 0 || !page.done ? say("Enter its result instead") : say("Correct the result"),
        closing(() => correctResult(place)),
        { class: `whole ${cards > 0 ? "" : "primary"}` },
      ),
      button(say("Penalty"), () => openPenalty(place)),
      button(say("Award scores"), () => openAward(place)),
      !page.hand.misdeal &&
        button(
          say("Misdeal"),
          closing(() => callMisdeal(place)),
        ),
      !match.rules.fixed_seats && button(say("Who sat out"), () => openSittingOut(match, place)),
      button(
        say("Remove the hand"),
        closing(() => removeHand(place, state.standing?.hands[place + 1])),
      ),
    ),
  ];
}

/** @type {(match: Match, place: number) => void} */
export const openHand = (match, place) =>
  openPopup(handName(match, place), (now) => handView(now, place));
