// Advances a match by the service's verdict: records waiting cards and finishes hands.

import { finishPage, isBlank, lastIndex, newPage, withFields, withPage } from "../state/match.js";
import { cardOf, parseMove } from "../state/moves.js";

/** @import { Ask, Verdict } from "#api" */
/** @import { Match } from "../state/match.js" */
/** @import { Move } from "../state/moves.js" */

/**
 * The moves that a tapped card could stand for. If there are several, the user must choose.
 * @type {(tap: Move, ask: Ask) => Move[]}
 */
export function possibleMoves(tap, ask) {
  const { card, player, takes, as } = parseMove(tap);
  const choices = /** @type {Move[]} */ (ask.choices);
  const isExplicit = typeof tap !== "string" && (takes || as);
  if (isExplicit || (tap !== card && choices.includes(tap))) return [tap];
  const offered = choices.filter((choice) => cardOf(choice) === card);
  // A card that the service doesn't offer is still recorded, since it was played.
  const ways = offered.length > 0 ? offered : [card];
  if (!player && ask.kind !== "lead") return ways;
  const players = player ? [player] : choices.map((choice) => parseMove(choice).player);
  const named = [...new Set(players)].flatMap((name) =>
    ways.map((way) => ({ ...parseMove(way), player: name })),
  );
  return [...new Map(named.map((way) => [JSON.stringify(way), way])).values()];
}

/** @type {(match: Match, index: number, moves: Move[]) => Match} */
export function recordMoves(match, index, moves) {
  const { hand, waiting } = match.pages[index];
  const longer = withFields(match, index, { moves: [...(hand.moves ?? []), ...moves] });
  return withPage(longer, index, { waiting: waiting.slice(moves.length) });
}

/**
 * Records the dealer and trumps that were shown when the cards were tapped. Otherwise a change to
 * an earlier hand could change who played these cards or who won these tricks.
 * @type {(match: Match, index: number, verdict: Verdict) => Match}
 */
function withDealerAndTrump(match, index, { hands, findings }) {
  const { dealer, trump, next } = hands[index];
  // A lead by the wrong player suggests that the dealer shown is wrong, so don't record one.
  const isInDoubt = findings.some(({ pointer }) => pointer === `/hands/${index}/leader`);
  const mayChange = next?.opening.some(({ field }) => field === "trump");
  return withFields(match, index, {
    ...(dealer && !isInDoubt && { dealer }),
    ...(trump && mayChange && { trump }),
  });
}

/** @type {(match: Match, index: number, verdict: Verdict) => Match} */
function recordWaitingCards(match, index, verdict) {
  const { next, status } = verdict.hands[index];
  const { waiting, done } = match.pages[index];
  if (!next) {
    if (status !== "complete" || done) return recordMoves(match, index, waiting);
    return finishPage(withPage(match, index, { waiting: [] }), index, { ...newPage(), waiting });
  }
  const [ask] = next.asks;
  if (ask.field !== "moves") return match;
  // Plain cards need no more details, so record all those at the front of the queue at once.
  const isPlain = waiting.map((tap) => typeof tap === "string" && next.plain.includes(tap));
  const plain = waiting.slice(0, [...isPlain, false].indexOf(false));
  const moves = plain.length > 0 ? plain : possibleMoves(waiting[0], ask);
  if (plain.length === 0 && moves.length > 1) return match;
  return recordMoves(withDealerAndTrump(match, index, verdict), index, moves);
}

/**
 * Advances the match by one stage. Returns the same match if the user must act next.
 * @type {(match: Match, index: number, verdict: Verdict) => Match}
 */
export function advance(match, index, verdict) {
  const [page, handVerdict] = [match.pages[index], verdict.hands[index]];
  if (page.waiting.length > 0) return recordWaitingCards(match, index, verdict);
  if (index !== lastIndex(match) || match.stopped) return match;
  const isOver = handVerdict.status === "complete" || handVerdict.status === "void";
  if (verdict.ended) return isOver && !page.done ? withPage(match, index, { done: true }) : match;
  if (isOver) return finishPage(match, index);
  if (!page.done) return match;
  // A correction has reopened the last hand (resume it) or made it unscorable (begin another).
  return handVerdict.next ? withPage(match, index, { done: false }) : finishPage(match, index);
}

/**
 * Removes the blank page that was added before the service said that the match had ended.
 * @type {(match: Match, verdict: Verdict) => Match}
 */
export function withoutSpareHand(match, { ended, hands }) {
  const index = lastIndex(match);
  const isSpare = ended && index > 0 && hands.length >= index && isBlank(match.pages[index]);
  return isSpare ? { ...match, pages: match.pages.slice(0, -1) } : match;
}
