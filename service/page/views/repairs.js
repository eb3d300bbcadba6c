// The repairs on offer. A verdict that came without its text has no buttons to make them.

import { repair } from "../actions/checking.js";
import { say, sayPlural } from "../language.js";
import { button, el } from "./dom.js";
import { COMMA, joined, named, signed, weave } from "./words.js";

/**
 * @import { Finding, HandVerdict, Verdict } from "#api"
 * @import { Attributes } from "./dom.js"
 */

/**
 * What the hand would score, if that is news, and the button that makes the repair.
 * @param {Verdict} verdict
 * @param {HandVerdict} hand
 * @param {string} id
 * @param {Attributes} [attributes]
 */
export function offer(verdict, hand, id, attributes) {
  const scores = Object.entries(hand.repairs?.find((one) => one.id === id)?.scores ?? {}).filter(
    ([player, score]) => score || hand.players.includes(player),
  );
  const isNews = scores.some(([player, score]) => score !== hand.scores?.[player]);
  const figures = scores.map(([player, score]) => [named(player), `\u00a0${signed(score)}`]);
  const apply = () => repair(hand.number, id);
  return [
    isNews &&
      el(
        "p",
        { class: "hint scored" },
        weave(say("It would score {scores}."), { scores: joined(figures, COMMA) }),
      ),
    verdict.source &&
      el("div", { class: "actions repairs" }, button(say("Yes, correct it"), apply, attributes)),
  ];
}

/**
 * The repairs that none of the hand's findings has offered.
 * @type {(verdict: Verdict, hand: HandVerdict, findings: Finding[]) => HTMLElement | null}
 */
export function slipsView(verdict, hand, findings) {
  const asked = findings.map(({ doubt }) => doubt?.repair);
  const repairs = hand.repairs ?? [];
  const rest = repairs.filter(({ id }) => !asked.includes(id));
  if (rest.length === 0) return null;
  // A record that contradicts itself must be corrected, so its likeliest repair is put forward.
  const isNeeded = rest[0] === repairs[0] && findings.some(({ kind }) => kind === "contradiction");
  const isSecondBest = !isNeeded && asked.some(Boolean);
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
