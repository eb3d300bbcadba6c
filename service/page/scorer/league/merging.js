// Merges this phone's hands with the league's, given the hands that both last agreed on.

import { isBegun, newPage, pickFields } from "../state/match.js";

/** @import { Hand } from "../state/match.js" */

/**
 * @typedef {object} Shared What a phone and its league share of a match.
 * @property {string[]} players
 * @property {Hand[]} hands The finished hands, and the hand in play if it has a penalty.
 *
 * @typedef {{ merged: Shared, conflict?: undefined } | { merged?: undefined, conflict: number | "whole" }} Merge
 *   A conflict is over the hand with that index, or over the whole match.
 */

const CONFLICT = Symbol("conflict");

/** @type {(value: unknown) => string} JSON in which the order of fields makes no difference. */
export const asText = (value) =>
  JSON.stringify(value ?? null, (_, inner) =>
    inner?.constructor === Object
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** @type {(a: unknown, b: unknown) => boolean} */
export const areEqual = (a, b) => asText(a) === asText(b);

/** @param {Shared} shared */
export const finishedCount = ({ hands }) =>
  hands.length - Number(hands.length > 0 && !isBegun(newPage(hands.at(-1))));

/** @param {Shared} shared Each finished hand without its penalties, which are merged apart. */
const playsOf = (shared) =>
  shared.hands
    .slice(0, finishedCount(shared))
    .map((hand) => pickFields(hand, (field) => field !== "adjustments"));

/** @type {<Value>(base: Value, mine: Value, theirs: Value) => Value | typeof CONFLICT} */
function whicheverChanged(base, mine, theirs) {
  if (areEqual(mine, theirs) || areEqual(base, theirs)) return mine;
  return areEqual(base, mine) ? theirs : CONFLICT;
}

/**
 * Whether hands can no longer be matched up by their places, or by the names in them.
 * @type {(base: Shared, one: Shared, other: Shared) => boolean}
 */
function isRearranged(base, one, other) {
  const isRenamed = !areEqual(one.players.slice(0, base.players.length), base.players);
  if (isRenamed && !areEqual(one.players, other.players)) return !areEqual(other, base);
  const isShorter = finishedCount(one) < finishedCount(base);
  return isShorter && ![base, one].some((side) => areEqual(playsOf(side), playsOf(other)));
}

/** @type {(base: Shared, mine: Shared, theirs: Shared) => Merge} */
export function merge(base, mine, theirs) {
  const players = whicheverChanged(base.players, mine.players, theirs.players);
  if (players === CONFLICT || isRearranged(base, mine, theirs) || isRearranged(base, theirs, mine))
    return { conflict: "whole" };
  const [sides, hands] = [[base, mine, theirs], /** @type {Hand[]} */ ([])];
  const plays = sides.map(playsOf);
  for (let index = 0; hands.length === index; index++) {
    const play = whicheverChanged(plays[0][index], plays[1][index], plays[2][index]);
    const [before, own, other] = sides.map((side) => side.hands[index]?.adjustments);
    const adjustments = whicheverChanged(before, own, other);
    if (play === CONFLICT || adjustments === CONFLICT) return { conflict: index };
    if (play) hands.push({ ...play, ...(adjustments && { adjustments }) });
    else if (adjustments) {
      const open = areEqual(adjustments, other) ? theirs : mine;
      return { merged: { players, hands: [...hands, open.hands[index]] } };
    }
  }
  return { merged: { players, hands } };
}

/**
 * The base under which a merge gives the chosen side, as only that side then seems changed.
 * @type {(base: Shared, rejected: Shared, conflict: number | "whole") => Shared}
 */
export function baseWithout(base, rejected, conflict) {
  if (conflict === "whole") return rejected;
  const agreed = base.hands.slice(0, finishedCount(base));
  const earlier = rejected.hands.slice(0, conflict).map((hand, index) => agreed[index] ?? hand);
  const hand = rejected.hands.slice(conflict, conflict + 1);
  const players = base.players.length > 0 ? base.players : rejected.players;
  return { players, hands: [...earlier, ...hand, ...base.hands.slice(conflict + 1)] };
}

/**
 * The base after a write whose answer was lost: it has each part of the write that arrived.
 * @type {(base: Shared, sent: Shared, theirs: Shared) => Shared}
 */
export function baseAfter(base, sent, theirs) {
  const length = Math.max(base.hands.length, sent.hands.length);
  const hands = Array.from(
    { length },
    (_, index) => (areEqual(sent.hands[index], theirs.hands[index]) ? sent : base).hands[index],
  );
  const { players } = areEqual(sent.players, theirs.players) ? sent : base;
  return { players, hands: hands.filter(Boolean) };
}
