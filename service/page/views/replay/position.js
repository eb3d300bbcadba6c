// Where the cards are at one moment of a replay. They only move as the service's steps say.

/**
 * @import { Replay, Step } from "#api"
 *
 * @typedef {object} Seat
 * @property {string} player
 * @property {boolean} isOut
 * @property {string[]} cards Known to be held.
 * @property {number} hidden How many more are.
 * @property {string[]} pile
 * @property {number} points
 *
 * @typedef {{ code: string, player?: string, isTaken?: boolean }} OnTable
 *
 * @typedef {object} Position
 * @property {Seat[]} seats
 * @property {OnTable[]} middle A card stays for the moment in which it is taken, to be seen.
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
    const place = seat.cards.indexOf(cards[0]);
    const hidden = place < 0 ? Math.max(seat.hidden - 1, 0) : seat.hidden;
    return { ...seat, cards: seat.cards.filter((_, at) => at !== place), hidden };
  }
  return { ...seat, pile: [...seat.pile, ...cards], points: seat.points + points };
}

/** @type {(middle: OnTable[], step: Step) => OnTable[]} */
function middleAfter(middle, { action, player, cards }) {
  const left = middle.filter(({ isTaken }) => !isTaken);
  if (action === "draw") return left;
  if (action === "play" || action === "turn") return [...left, { code: cards[0], player }];
  for (const code of cards) {
    const place = left.findIndex((one) => one.code === code && !one.isTaken);
    if (place >= 0) left[place] = { ...left[place], isTaken: true };
  }
  return left;
}

/**
 * The position at the deal, and after each step.
 * @param {Replay} replay
 */
export function positions({ seats: dealt, layout, stock, steps }) {
  const seats = dealt.map(({ player, cards, hidden, sitting_out: isOut }) => ({
    ...{ player, cards, hidden, isOut },
    ...{ pile: [], points: 0 },
  }));
  /** @type {Position[]} */
  const all = [{ seats, middle: layout.map((code) => ({ code })), stock }];
  for (const step of steps) {
    const last = all[all.length - 1];
    all.push({
      seats: last.seats.map((seat) => (seat.player === step.player ? seatAfter(seat, step) : seat)),
      middle: middleAfter(last.middle, step),
      stock: last.stock - Number(step.action === "turn" || step.action === "draw"),
    });
  }
  return all;
}
