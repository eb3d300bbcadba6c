// Who bid what, which cards they called, and who turned out to be their partners.

import { say, sayIn, sayPlural } from "../app/language.js";
import { face } from "../components/cards.js";
import { fillIn, listed, named, nodeSentences } from "../components/words.js";

/** @import { HandVerdict } from "#api" */

/** @param {HandVerdict} hand */
const partnersOf = ({ contract, teams }) =>
  (contract && teams?.[0].filter((player) => player !== contract.bidder)) ?? [];

/**
 * Returns the label of a player's role in the contract, or null if they have none.
 * @type {(player: string, hand: HandVerdict) => string | null}
 */
export function roleOf(player, hand) {
  if (player === hand.contract?.bidder)
    return sayIn("under the bidder’s name", "bid {bid}", { bid: hand.contract.bid });
  return partnersOf(hand).includes(player) ? sayIn("under a player’s name", "partner") : null;
}

/** @param {string} call Such as AS, or 2nd AS. */
function calledCard(call) {
  const [code, copy] = call.split(" ").reverse();
  if (!copy) return face(code);
  // Translators: with two packs, the second copy of a card to be played.
  return say("2nd {card}", { card: face(code) }).replace(" ", "\u00a0");
}

/** @param {HandVerdict} hand */
export function contractView(hand) {
  if (!hand.contract) return null;
  const [{ bidder, bid, called }, partners] = [hand.contract, partnersOf(hand)];
  const values = {
    bidder: named(bidder),
    bid,
    cards: listed(called.map(calledCard)),
    names: listed(partners.map(named)),
  };
  const bidding =
    called.length > 0 ? say("{bidder} bid {bid} and called {cards}.") : say("{bidder} bid {bid}.");
  const side =
    partners.length > 0
      ? sayPlural("Partner: {names}.", "Partners: {names}.", partners.length)
      : say("No partner.");
  return nodeSentences(fillIn(bidding, values), hand.teams && fillIn(side, values));
}
