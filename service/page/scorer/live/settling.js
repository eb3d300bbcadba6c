// Carry a match forward by what the service has said of it.

import { isBlank, lastPlace, newPage, turned, withFields, withPage } from "../state/match.js";
import { cardOf, spelt } from "../state/moves.js";

/**
 * @import { Ask, Verdict } from "#api"
 * @import { Match } from "../state/match.js"
 * @import { Move } from "../state/moves.js"
 */

/**
 * The ways in which a tapped card could be written. With more than one, the table is asked.
 * @type {(tap: Move, ask: Ask) => Move[]}
 */
export function waysToWrite(tap, ask) {
  const { card, player, takes, as } = spelt(tap);
  const choices = /** @type {Move[]} */ (ask.choices);
  const isByHand = typeof tap !== "string" && (takes || as);
  if (isByHand || (tap !== card && choices.includes(tap))) return [tap];
  const offered = choices.filter((one) => cardOf(one) === card);
  // A card that isn't offered was played all the same.
  const ways = offered.length > 0 ? offered : [card];
  if (!player && ask.kind !== "lead") return ways;
  const players = player ? [player] : choices.map((one) => spelt(one).player);
  const named = [...new Set(players)].flatMap((who) =>
    ways.map((way) => ({ ...spelt(way), player: who })),
  );
  return [...new Map(named.map((way) => [JSON.stringify(way), way])).values()];
}

/**
 * Write these in place of as many of a page's waiting cards.
 * @type {(match: Match, place: number, moves: Move[]) => Match}
 */
export function written(match, place, moves) {
  const { hand, waiting } = match.pages[place];
  const longer = withFields(match, place, { moves: [...(hand.moves ?? []), ...moves] });
  return withPage(longer, place, { waiting: waiting.slice(moves.length) });
}

/**
 * Write down the dealer and the trumps that were shown as the cards were tapped. Or else a change
 * to an earlier hand could give these cards to others, or these tricks other winners.
 * @type {(match: Match, place: number, verdict: Verdict) => Match}
 */
function pinned(match, place, { hands, findings }) {
  const { dealer, trump, next } = hands[place];
  // A lead from the wrong side says that the dealer on the screen may be what is wrong.
  const isInDoubt = findings.some(({ pointer }) => pointer === `/hands/${place}/leader`);
  const mayChange = next?.opening.some(({ field }) => field === "trump");
  return withFields(match, place, {
    ...(dealer && !isInDoubt && { dealer }),
    ...(trump && mayChange && { trump }),
  });
}

/** @type {(match: Match, place: number, verdict: Verdict) => Match} */
function withWaitingCards(match, place, verdict) {
  const { next, status } = verdict.hands[place];
  const { waiting, done } = match.pages[place];
  if (!next) {
    if (status !== "complete" || done) return written(match, place, waiting);
    return turned(withPage(match, place, { waiting: [] }), place, { ...newPage(), waiting });
  }
  const [ask] = next.asks;
  if (ask.field !== "moves") return match;
  const isPlain = waiting.map((tap) => typeof tap === "string" && next.plain.includes(tap));
  const plain = waiting.slice(0, [...isPlain, false].indexOf(false));
  const moves = plain.length > 0 ? plain : waysToWrite(waiting[0], ask);
  if (plain.length === 0 && moves.length > 1) return match;
  return written(pinned(match, place, verdict), place, moves);
}

/**
 * The match one stage further on, or the same one if it is the table's turn to speak.
 * @type {(match: Match, place: number, verdict: Verdict) => Match}
 */
export function settled(match, place, verdict) {
  const [page, judged] = [match.pages[place], verdict.hands[place]];
  if (page.waiting.length > 0) return withWaitingCards(match, place, verdict);
  if (place !== lastPlace(match) || match.stopped) return match;
  const isOver = judged.status === "complete" || judged.status === "void";
  if (verdict.ended) return isOver && !page.done ? withPage(match, place, { done: true }) : match;
  if (isOver) return turned(match, place);
  if (!page.done) return match;
  // A correction has reopened the match's last hand, or made it one that can't be scored.
  return judged.next ? withPage(match, place, { done: false }) : turned(match, place);
}

/**
 * A page is turned before the service can say that the match has ended.
 * @type {(match: Match, verdict: Verdict) => Match}
 */
export function withoutSpareHand(match, { ended, hands }) {
  const place = lastPlace(match);
  const isSpare = ended && place > 0 && hands.length >= place && isBlank(match.pages[place]);
  return isSpare ? { ...match, pages: match.pages.slice(0, -1) } : match;
}
