// Reads a move in any of a record's forms: a card's code, a short form like 7Hx3S, or an object.

/**
 * @typedef {{ card: string, player?: string, as?: string, takes?: string[] }} ParsedMove
 * @typedef {string | ParsedMove} Move
 */

/** @type {(move: Move) => ParsedMove} */
export function parseMove(move) {
  if (typeof move !== "string") return move;
  const [cards, as] = move.split("=");
  const [card, ...takes] = cards.split("x");
  return { card, ...(as && { as }), ...(takes.length > 0 && { takes }) };
}

/**
 * The card's code in a move, or in a called card such as "2nd AS".
 * @param {Move} move
 */
export const cardOf = (move) => parseMove(move).card.replace(/^.* /, "");

/** @param {Move} move */
export const takenBy = (move) => parseMove(move).takes ?? [];

/**
 * What is left of `cards` after removing one copy of each card in `removed`.
 * @type {(cards: string[], removed: string[]) => string[]}
 */
export function without(cards, removed) {
  const left = [...cards];
  for (const card of removed) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}
