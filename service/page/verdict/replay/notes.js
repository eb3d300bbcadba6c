// The replay's text: the facts of the hand, and the findings at the current moment.

import { say } from "../../app/language.js";
import { card, inHandOrder, suitName } from "../../components/cards.js";
import { el } from "../../components/dom.js";
import { findingKind, findingText } from "../../components/finding.js";
import { fillIn, joined, listed, named, nodeSentences } from "../../components/words.js";
import { contractView } from "../contract.js";
import { exhibits, stepsTo } from "./moments.js";

/** @import { Finding } from "#api" */
/** @import { View } from "../../components/dom.js" */
/** @import { Replayed } from "./moments.js" */
/** @import { Layout } from "./position.js" */

/** @param {Replayed} hand */
export function factsView(hand) {
  const [first, second, third] = (hand.teams ?? [])
    .filter((team) => hand.players.includes(team[0]))
    .map((team) => joined(team.map(named), " & "));
  const out = hand.replay.seats.filter((seat) => seat.sitting_out).map((seat) => seat.player);
  // Translators: each is a side, such as "Anna & Cleo".
  const ofTwo = say("{first} against {second}.");
  const sides = third ? say("{first} against {second} against {third}.") : ofTwo;
  return nodeSentences(
    fillIn(say("{dealer} dealt."), { dealer: named(hand.dealer) }),
    hand.trump && say("Trumps: {suit}.", { suit: suitName(hand.trump) }),
    contractView(hand) ?? (second && fillIn(sides, { first, second, third })),
    // Translators: those who sit this hand out.
    out.length > 0 && fillIn(say("Out: {names}."), { names: listed(out.map(named)) }),
    // Translators: "hands" are the cards that each player held.
    hand.evidence !== "deal" && say("The hands are worked out from the record."),
  );
}

/** @type {(finding: Finding, hand: Replayed) => View} */
export function callout(finding, hand) {
  const figures = exhibits(finding).map(({ title, codes, mark }) => {
    const cards = inHandOrder(codes).map((code) => card(code, mark));
    return el("figure", el("figcaption", title), el("div.row", cards));
  });
  const stop = stepsTo(finding, hand.replay) === null && el("b", say("The replay stops here."));
  return el(
    `div.callout.${findingKind(finding)}`,
    figures,
    el("p", nodeSentences(stop, findingText(finding))),
  );
}

/** @param {Layout} position */
export const pilesView = ({ seats }) =>
  seats
    .filter(({ isOut }) => !isOut)
    .map(({ player, pile }) => {
      const cards = pile.map((code) => card(code));
      return el("div.pile", el("b", named(player)), el("div", cards));
    });
