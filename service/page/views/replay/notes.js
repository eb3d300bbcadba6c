// What the replay says in words: of the hand, and of the findings at one moment.

import { card, inHandOrder, suitName } from "../cards.js";
import { contractView } from "../contract.js";
import { el } from "../dom.js";
import { joined, listed, named } from "../words.js";
import { exhibits, stepsTo } from "./moments.js";

/**
 * @import { Finding } from "#api"
 * @import { Replayed } from "./moments.js"
 * @import { Position } from "./position.js"
 */

/** @param {Replayed} hand */
export function factsView(hand) {
  const pairs = (hand.teams ?? [])
    .filter((team) => hand.players.includes(team[0]))
    .map((team) => joined(team.map(named), " & "));
  const out = hand.replay.seats.filter((seat) => seat.sitting_out).map((seat) => seat.player);
  return [
    [named(hand.dealer), " dealt. "],
    hand.trump && `Trumps: ${suitName(hand.trump)}. `,
    contractView(hand) ?? (pairs.length > 0 && [joined(pairs, " against "), ". "]),
    out.length > 0 && ["Out: ", listed(out.map(named)), ". "],
    hand.evidence !== "deal" && "The hands are worked out from the record.",
  ];
}

/** @type {(finding: Finding, hand: Replayed) => HTMLElement} */
export function callout(finding, hand) {
  const figures = exhibits(finding).map(({ title, codes, mark }) => {
    const cards = inHandOrder(codes).map((code) => card(code, mark));
    return el("figure", {}, el("figcaption", {}, title), el("div", { class: "row" }, cards));
  });
  const kind = finding.doubtful ? "doubtful" : finding.kind;
  const stop = stepsTo(finding, hand.replay) === null && el("b", {}, "The replay stops here. ");
  return el("div", { class: `callout ${kind}` }, figures, el("p", {}, stop, finding.message));
}

/** @param {Position} now */
export const pilesView = ({ seats }) =>
  seats
    .filter(({ isOut }) => !isOut)
    .map(({ player, pile }) => {
      const cards = pile.map((code) => card(code));
      return el("div", { class: "pile" }, el("b", {}, named(player)), el("div", {}, cards));
    });
