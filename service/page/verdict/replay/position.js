// Works out where the cards are at each moment of a replay, from the steps that the service gives.

import { UNKNOWN } from "../../components/cards.js";

/** @import { Replay, Step } from "#api" */

/**
 * @typedef {object} Seat
 * @property {string} player
 * @property {boolean} isOut
 * @property {string[]} cards The cards that the player is known to hold.
 * @property {number} hidden How many unknown cards the player also holds.
 * @property {string[]} pile
 * @property {number} points
 *
 * @typedef {{ code: string, player?: string, order?: number, isTaken?: boolean }} OnTable
 *
 * @typedef {object} Layout Where the cards are at one moment.
 * @property {Seat[]} seats
 * @property {OnTable[]} middle A taken card stays for one moment, so that it can be seen.
 * @property {number} stock
 */

/** @type {(seat: Seat, step: Step) => Seat} */
function seatAfter(seat, { action, cards, points }) {
  if (action === "turn") return seat;
  if (action === "draw") {
    return { ...seat, cards: [...seat.cards, ...cards], hidden: seat.hidden + 1 - cards.length };
  }
  if (action === "play") {
    // With two packs, the other copy stays where it is.
    const index = seat.cards.indexOf(cards[0]);
    const hidden = index < 0 ? Math.max(seat.hidden - 1, 0) : seat.hidden;
    return { ...seat, cards: seat.cards.filter((_, i) => i !== index), hidden };
  }
  return { ...seat, pile: [...seat.pile, ...cards], points: seat.points + points };
}

/** @type {(middle: OnTable[], step: Step) => OnTable[]} */
function middleAfter(middle, { action, player, cards }) {
  const remaining = middle.filter(({ isTaken }) => !isTaken);
  if (action === "draw") return remaining;
  if (action === "play" || action === "turn")
    return [...remaining, { code: cards[0], player, order: remaining.length + 1 }];
  for (const code of cards) {
    const index = remaining.findIndex((card) => card.code === code && !card.isTaken);
    if (index >= 0) remaining[index] = { ...remaining[index], isTaken: true };
  }
  return remaining;
}

/**
 * Once the stock is empty, a player holds exactly the cards that they go on to play.
 * @type {(seat: Seat, later: Step[]) => Seat}
 */
function withCardsShown(seat, later) {
  const plays = later.filter(({ action, player }) => action === "play" && player === seat.player);
  const shown = plays
    .map(({ cards }) => cards[0])
    .filter((code) => ![UNKNOWN, ...seat.cards].includes(code));
  const cards = [...seat.cards, ...shown.slice(0, seat.hidden)];
  return { ...seat, cards, hidden: Math.max(0, seat.hidden - shown.length) };
}

/**
 * Returns the position at the deal, and after each step.
 * @param {Replay} replay
 */
export function positions({ seats: dealt, layout, stock, steps }) {
  const seats = dealt.map(({ player, cards, hidden, sitting_out: isOut }) => ({
    ...{ player, cards, hidden, isOut },
    ...{ pile: [], points: 0 },
  }));
  /** @type {Layout[]} */
  const history = [{ seats, middle: layout.map((code) => ({ code })), stock }];
  for (const [index, step] of steps.entries()) {
    const last = history[history.length - 1];
    const left = last.stock - Number(step.action === "turn" || step.action === "draw");
    const after = last.seats.map((seat) =>
      seat.player === step.player ? seatAfter(seat, step) : seat,
    );
    const isLastDraw = step.action === "draw" && left === 0;
    history.push({
      seats: isLastDraw ? after.map((seat) => withCardsShown(seat, steps.slice(index + 1))) : after,
      middle: middleAfter(last.middle, step),
      stock: left,
    });
  }
  return history;
}
