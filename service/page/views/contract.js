// Who bid what, which cards they called, and who turned out to be their partners.

import { face } from "./cards.js";
import { listed, named } from "./words.js";

/** @import { HandVerdict } from "#api" */

/** @param {HandVerdict} hand */
export const partnersOf = ({ contract, teams }) =>
  (contract && teams?.[0].filter((player) => player !== contract.bidder)) ?? [];

/**
 * A player's part in the contract, if they have one.
 * @type {(player: string, hand: HandVerdict) => string | null}
 */
export function partOf(player, hand) {
  if (player === hand.contract?.bidder) return `bid ${hand.contract.bid}`;
  return partnersOf(hand).includes(player) ? "partner" : null;
}

/** @param {HandVerdict} hand */
export function contractView(hand) {
  if (!hand.contract) return null;
  const [{ bidder, bid, called }, partners] = [hand.contract, partnersOf(hand)];
  const cards = called.map((call) => face(call).replace(" ", "\u00a0"));
  const side = [partners.length > 1 ? "Partners: " : "Partner: ", listed(partners.map(named))];
  return [
    [named(bidder), ` bid ${bid}`, cards.length > 0 && [" and called ", listed(cards)], ". "],
    hand.teams && [partners.length > 0 ? side : "No partner", ". "],
  ];
}
