// The repairs on offer. A verdict that came without its text has no buttons to make them.

import { repair } from "../actions/checking.js";
import { say, sayPlural } from "../language.js";
import { face } from "./cards.js";
import { button, el } from "./dom.js";
import { COMMA, joined, named, signed, weave } from "./words.js";

/**
 * @import { Finding, HandVerdict, Verdict } from "#api"
 * @import { Attributes } from "./dom.js"
 */

/**
 * Where two cards are likelier to be wrong than one, changing one would frame somebody.
 * @type {(hand: HandVerdict, finding: Finding) => NonNullable<Finding["suggestions"]>}
 */
const suggestionsFor = (hand, { suggestions = [] }) =>
  (hand.repairs?.[0]?.kind ?? "mistyped") === "mistyped" ? suggestions : [];

/** @type {(verdict: Verdict, hand: HandVerdict, finding: Finding) => HTMLElement | null} */
export function suggestionsView(verdict, hand, finding) {
  const buttons = suggestionsFor(hand, finding).map(({ move, replace, with: card, place }, at) => {
    const change = { old: face(replace), new: face(card), place: place ?? "" };
    const which = { hand: hand.number, move, replace, with: card };
    const apply = () => repair(which, say("Changed {old} to {new} in {place}.", change));
    // Translators: {old} and {new} are cards, and {place} is such as "trick 1".
    return button(say("Change {old} to {new} in {place}", change), apply, {
      class: at === 0 && "primary",
    });
  });
  if (!verdict.source || buttons.length === 0) return null;
  return el("div", { class: "actions repairs" }, buttons);
}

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
  const apply = () =>
    repair(
      { hand: hand.number, repair: id },
      say("Corrected hand {number}.", { number: hand.number }),
    );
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
  const suggested = findings.some((finding) => suggestionsFor(hand, finding).length > 0);
  const rest = (hand.repairs ?? []).filter(
    ({ id, kind }) => !asked.includes(id) && !(suggested && kind === "mistyped"),
  );
  if (rest.length === 0) return null;
  const isSecondBest = suggested || asked.some(Boolean);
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
  const slips = rest.map(({ id, message }) =>
    el("div", { class: "slip" }, el("p", { class: "said" }, message), offer(verdict, hand, id)),
  );
  const summary = el("summary", { class: "kind" }, title);
  const details = el("details", { open: !isSecondBest }, summary, slips);
  return el("li", { class: "finding doubtful" }, details);
}
