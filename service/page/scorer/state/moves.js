// A move as a record writes it: a card's code, a short form such as 7Hx3S, or an object.

/**
 * @typedef {{ card: string, player?: string, as?: string, takes?: string[] }} Spelt
 * @typedef {string | Spelt} Move
 */

/** @type {(move: Move) => Spelt} */
export function spelt(move) {
  if (typeof move !== "string") return move;
  const [cards, as] = move.split("=");
  const [card, ...takes] = cards.split("x");
  return { card, ...(as && { as }), ...(takes.length > 0 && { takes }) };
}

/**
 * Of a move, or of a called card such as 2nd AS.
 * @param {Move} move
 */
export const cardOf = (move) => spelt(move).card.replace(/^.* /, "");

/** @param {Move} move */
export const takenBy = (move) => spelt(move).takes ?? [];

/**
 * What is left of `cards` when one copy of each of the others is taken away.
 * @type {(cards: string[], others: string[]) => string[]}
 */
export function without(cards, others) {
  const left = [...cards];
  for (const card of others) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}
