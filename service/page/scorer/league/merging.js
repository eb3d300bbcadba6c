// Merges this phone's hands with the league's, given the hands that both last agreed on.

import { isBegun, newPage, pickFields } from "../state/match.js";
import { renamedPage } from "../state/renaming.js";
import { removedHands } from "./removals.js";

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

/** @type {(base: Shared, side: Shared) => boolean} */
const hasRenamed = (base, side) =>
  !areEqual(side.players.slice(0, base.players.length), base.players);

/**
 * Whether hands can no longer be matched up by their places, or by the names in them.
 * @type {(base: Shared, one: Shared, other: Shared) => boolean}
 */
function isRearranged(base, one, other) {
  if (hasRenamed(base, one) && !areEqual(one.players, other.players)) return !areEqual(other, base);
  const isShorter = finishedCount(one) < finishedCount(base);
  return isShorter && ![base, one].some((side) => areEqual(playsOf(side), playsOf(other)));
}

/**
 * Keeps the penalties that each side has added, unless both have penalised one player differently.
 * @typedef {Hand["adjustments"]} Penalties
 * @type {(base: Penalties, mine: Penalties, theirs: Penalties) => Penalties | typeof CONFLICT}
 */
function mergePenalties(base = [], mine = [], theirs = []) {
  const changed = whicheverChanged(base, mine, theirs);
  if (changed !== CONFLICT) return changed.length > 0 ? changed : undefined;
  const [own, other] = [mine, theirs].map((side) => side.slice(base.length));
  const haveOnlyAdded = [mine, theirs].every((side) => areEqual(side.slice(0, base.length), base));
  const isSamePlayer = own.some(({ player }) => other.some((added) => added.player === player));
  return haveOnlyAdded && !isSamePlayer ? [...theirs, ...own] : CONFLICT;
}

/** @type {(shared: Shared, base: Shared, side: Shared) => Shared} With the names that `side` changed. */
function renamedLike(shared, base, side) {
  let { players, hands } = shared;
  for (const [index, old] of base.players.entries()) {
    const name = side.players[index];
    if (!name || side.players.includes(old) || players.includes(name)) continue;
    players = players.map((player) => (player === old ? name : player));
    hands = hands.map((hand) => renamedPage(newPage(hand), old, name).hand);
  }
  return { players, hands };
}

/**
 * Both sides and their base without the hands that either side has removed, so that equal places
 * hold the same hand again. Null if the other side has changed one of those hands.
 * @type {(base: Shared, sides: Shared[], removed: number[][]) => Shared[] | null}
 */
function withoutRemoved(base, sides, removed) {
  const gone = new Set(removed.flat());
  const shortened = [base, ...sides].map((side, which) => {
    const origins = [...base.hands.keys()].filter((index) => !removed[which - 1]?.includes(index));
    const hasChanged = origins.some(
      (origin, index) => gone.has(origin) && !areEqual(side.hands[index], base.hands[origin]),
    );
    return !hasChanged && { ...side, hands: side.hands.filter((_, i) => !gone.has(origins[i])) };
  });
  return shortened.every((side) => side !== false) ? shortened : null;
}

/** @type {(base: Shared, mine: Shared, theirs: Shared) => Merge} */
export function merge(base, mine, theirs) {
  // At an event's blank table, another name may be another person, so no score may pass to them.
  const isReseated = base.hands.length + theirs.hands.length === 0 && hasRenamed(base, theirs);
  if (isReseated && mine.hands.length > 0 && !areEqual(mine.players, theirs.players))
    return { conflict: "whole" };
  const renamers = [mine, theirs].filter((side) => hasRenamed(base, side));
  const names = renamers.length === 1 ? renamers[0] : base;
  const [agreed, ...sides] = [base, mine, theirs].map((side) => renamedLike(side, base, names));
  const [before, ...after] = [agreed, ...sides].map((side) => playsOf(side).map(asText));
  const removed = after.map((plays) => removedHands(before, plays));
  if (removed.every((hands) => hands?.length === 0))
    return mergeByPlace(agreed, sides[0], sides[1]);
  const only = whicheverChanged(agreed, sides[0], sides[1]);
  if (only !== CONFLICT) return { merged: only };
  const rest = removed.every((hands) => hands !== null) && withoutRemoved(agreed, sides, removed);
  const merged = rest && mergeByPlace(rest[0], rest[1], rest[2]).merged;
  // A hand's place now differs between the sides, so a conflict can't be about one place.
  return merged ? { merged } : { conflict: "whole" };
}

/** @type {(base: Shared, mine: Shared, theirs: Shared) => Merge} */
function mergeByPlace(base, mine, theirs) {
  const players = whicheverChanged(base.players, mine.players, theirs.players);
  if (players === CONFLICT || isRearranged(base, mine, theirs) || isRearranged(base, theirs, mine))
    return { conflict: "whole" };
  const [sides, hands] = [[base, mine, theirs], /** @type {Hand[]} */ ([])];
  const plays = sides.map(playsOf);
  for (let index = 0; hands.length === index; index++) {
    const play = whicheverChanged(plays[0][index], plays[1][index], plays[2][index]);
    const [before, own, other] = sides.map((side) => side.hands[index]?.adjustments);
    const adjustments = mergePenalties(before, own, other);
    if (play === CONFLICT || adjustments === CONFLICT) return { conflict: index };
    if (play) hands.push({ ...play, ...(adjustments && { adjustments }) });
    else if (adjustments) {
      const open = areEqual(adjustments, other) ? theirs : mine;
      return { merged: { players, hands: [...hands, { ...open.hands[index], adjustments }] } };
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
