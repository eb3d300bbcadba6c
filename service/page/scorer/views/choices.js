// Whatever may be written to a hand, in words and cards.

import { suitName } from "../../views/cards.js";
import { joined, listed, named, signed } from "../../views/words.js";
import { cardOf, spelt } from "../state/moves.js";
import { index } from "./pack.js";

/**
 * @import { Ask } from "#api"
 * @import { Child } from "../../views/dom.js"
 * @import { Move } from "../state/moves.js"
 */

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {string[]} names */
export const sideName = (names) => listed(names.map(named));

/** @param {string[]} cards */
export const cardsView = (cards) => joined(cards.map(index), " ");

/** @param {Move} move */
export function moveView(move) {
  const { card, as, takes = [] } = spelt(move);
  const copy = card.slice(0, -cardOf(move).length);
  return [
    copy,
    index(cardOf(move)),
    as && ` as ${as}`,
    takes.length > 0 && [" takes ", cardsView(takes)],
  ];
}

/** @type {(ask: Pick<Ask, "kind">, choice: any) => Child} */
export function choiceView({ kind }, choice) {
  if (choice === null || choice.length === 0) return "Nobody";
  if (typeof choice === "boolean") return choice ? "Yes" : "No";
  if (typeof choice === "number") return signed(choice);
  if (Array.isArray(choice)) return sideName(choice);
  if (kind === "card" || kind === "lead") return moveView(choice);
  if (kind === "suit") return suitName(choice);
  if (kind === "player") return named(choice);
  if (choice.player) return [named(choice.player), ": ", choiceView({ kind }, choice.bid)];
  return capital(String(choice));
}
