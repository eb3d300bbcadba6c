// Shows the suggested repairs. They have buttons only if the verdict came with its text.

import { repair } from "../actions/checking.js";
import { say, sayPlural } from "../language.js";
import { button, el } from "./dom.js";
import { COMMA, fillIn, joined, named, signed } from "./words.js";

/**
 * @import { Finding, HandVerdict, Verdict } from "#api"
 * @import { Attributes, Child } from "./dom.js"
 */

/**
 * Shows the hand's scores after a repair, if they differ, and the button that makes the repair.
 * @type {(verdict: Verdict, hand: HandVerdict, id: string, attributes?: Attributes) => Child}
 */
export function offer(verdict, hand, id, attributes) {
  const chosen = hand.repairs?.find((entry) => entry.id === id);
  const scores = Object.entries(chosen?.scores ?? {}).filter(
    ([player, score]) => score || hand.players.includes(player),
  );
  const changesScores = scores.some(([player, score]) => score !== hand.scores?.[player]);
  const figures = scores.map(([player, score]) => [named(player), `\u00a0${signed(score)}`]);
  const apply = () => repair(hand.number, id);
  return [
    changesScores &&
      el(
        "p",
        { class: "hint scored" },
        fillIn(say("It would score {scores}."), { scores: joined(figures, COMMA) }),
      ),
    verdict.source &&
      el("div", { class: "actions repairs" }, button(say("Yes, correct it"), apply, attributes)),
  ];
}

/**
 * The repairs that no finding has offered.
 * @type {(verdict: Verdict, hand: HandVerdict, findings: Finding[]) => HTMLElement | null}
 */
export function slipsView(verdict, hand, findings) {
  const repairs = hand.repairs ?? [];
  if (repairs.length === 0) return null;
  const offered = verdict.findings
    .filter(({ doubt }) => doubt?.repair_hand === hand.number)
    .map(({ doubt }) => doubt?.repair);
  const rest = repairs.filter(({ id }) => !offered.includes(id));
  if (rest.length === 0) return null;
  // A record that contradicts itself must be corrected, so its likeliest repair is put forward.
  const isNeeded = rest[0] === repairs[0] && findings.some(({ kind }) => kind === "contradiction");
  const isSecondBest = !isNeeded && offered.some(Boolean);
  const count = rest.length;
  const values = { number: hand.number, count };
  const title = isSecondBest
    ? sayPlural(
        "Hand {number}: {count} other possible slip",
        "Hand {number}: {count} other possible slips",
        count,
        values,
      )
    : sayPlural(
        "Hand {number}: {count} possible slip",
        "Hand {number}: {count} possible slips",
        count,
        values,
      );
  const slips = rest.map(({ id, message }, index) =>
    el(
      "div",
      { class: "slip" },
      el("p", { class: "said" }, message),
      offer(verdict, hand, id, { class: isNeeded && index === 0 && "primary" }),
    ),
  );
  const summary = el("summary", { class: "kind" }, title);
  const details = el("details", { open: !isSecondBest }, summary, slips);
  return el("li", { class: "finding doubtful" }, details);
}
