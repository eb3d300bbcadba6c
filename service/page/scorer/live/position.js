// The position in the current hand: from the service's verdict, or estimated until that arrives.

import { state } from "../../app/store.js";
import { lastIndex, movesOf, pickFields } from "../state/match.js";
import { cardOf, parseMove, takenBy, without } from "../state/moves.js";
import { possibleMoves } from "./advancing.js";
import { formIn, rememberedForm } from "./forms.js";
import { answerTo, liveIndex, liveQuestion } from "./questions.js";

/** @import { Ask, HandVerdict, Next, Place } from "#api" */
/** @import { Seen } from "../state/editing.js" */
/** @import { Hand, Match, Page } from "../state/match.js" */
/** @import { Move } from "../state/moves.js" */
/** @import { Form } from "./forms.js" */

/**
 * @typedef {object} Position
 * @property {Form} form
 * @property {Ask | null} ask What must be answered before a card can be played.
 * @property {Ask[]} optional
 * @property {string | null} player Whose turn it is, if that is known.
 * @property {string | null} action
 * @property {number} round
 * @property {Place[]} trick The current trick, or the last trick until the next lead.
 * @property {string | null} winner The winner, if `trick` is the last trick.
 * @property {string[] | null} faceUp
 * @property {string[]} unseen
 * @property {HandVerdict | null} verdict The hand's verdict, which may be a few taps old.
 *
 * @typedef {{ index: number, ask: Ask, tap: Move, ways: Move[] | null }} Blocker
 *   Why a card is still waiting: it could be several moves, or `ask` must be answered first.
 */

/** @type {(a: unknown, b: unknown) => boolean} */
const areEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Match} match */
const liveHand = (match) => answerTo(liveQuestion(match))?.verdict?.hands[liveIndex(match)];

/** @type {(match: Match) => Blocker | null} */
export function blockerOf(match) {
  const index = liveIndex(match);
  const [ask, tap] = [liveHand(match)?.next?.asks[0], match.pages[index]?.waiting[0]];
  if (!ask || !tap) return null;
  return { index, ask, tap, ways: ask.field === "moves" ? possibleMoves(tap, ask) : null };
}

/** @type {(page: Page, form: Form) => boolean} */
export const isPlayedOut = (page, { pack }) =>
  movesOf(page).length + (page.hand.layout?.length ?? 0) >= pack.length;

/** @type {(page: Page, form: Form) => string[]} */
export function unseenCards(page, { pack }) {
  const moves = movesOf(page);
  const shown = [...(page.hand.layout ?? []), ...moves.map(cardOf)];
  // A card that nobody saw played may be seen when it is taken.
  return without(pack, [...shown, ...without(moves.flatMap(takenBy), shown)]);
}

/** @type {(match: Match) => Position | null} */
export function positionOf(match) {
  const index = lastIndex(match);
  const verdict = liveIndex(match) === index ? liveHand(match) : undefined;
  if (verdict?.next && match.pages[index].waiting.length === 0)
    return fromVerdict(verdict, verdict.next);
  const form = rememberedForm(match, index);
  return form ? estimate(match, form, verdict) : null;
}

/** @type {(verdict: HandVerdict, next: Next) => Position} */
function fromVerdict(verdict, next) {
  const [needed, ...optional] = next.asks;
  const showsCurrentTrick = next.trick[0].card !== null || next.last_trick.length === 0;
  return {
    form: formIn(next),
    ask: needed.field === "moves" ? null : needed,
    optional,
    player: next.player,
    action: next.action,
    round: next.round,
    trick: showsCurrentTrick ? next.trick : next.last_trick,
    winner: showsCurrentTrick ? null : next.last_winner,
    faceUp: next.face_up,
    unseen: next.unseen,
    verdict,
  };
}

/** @type {(match: Match, form: Form) => Ask[]} */
function openingAsksLeft({ pages }, { opening }) {
  const page = pages[pages.length - 1];
  if (movesOf(page).length > 0) return [];
  const wasAsked = state.scorer.seen?.hand.next?.asks[0].field ?? "dealer";
  const hasDealer = wasAsked !== "dealer" || pages.some(({ hand }) => hand.dealer);
  const needed = opening.filter(({ optional, field }) =>
    field === "dealer" ? !hasDealer : !optional,
  );
  return needed.filter(({ field, append, size }, i) => {
    if (!append) return page.hand[field] === undefined;
    if (size) return (page.hand[field]?.length ?? 0) < size;
    // An auction has no fixed length. It is over once a later ask has been answered.
    return !needed.slice(i + 1).some((later) => later.field in page.hand);
  });
}

/**
 * Whether the order of play in the last verdict still applies to the trick after these moves.
 * @type {(seen: Seen, hand: Hand, moves: Move[]) => boolean}
 */
function isOrderCurrent({ written, hand: { dealer, trump } }, hand, moves) {
  /** @param {Hand} source */
  const otherFields = (source) =>
    pickFields(source, (field) => !["moves", "dealer", "trump"].includes(field));
  const isSameDealerAndTrump =
    (hand.dealer ?? dealer) === dealer && (hand["trump"] ?? trump) === trump;
  const isSame = isSameDealerAndTrump && areEqual(otherFields(written), otherFields(hand));
  return isSame && areEqual((written.moves ?? []).slice(0, moves.length), moves);
}

/**
 * Drops the numbers up to the highest bid, so that the buttons won't move when the verdict arrives.
 * @type {(ask: Ask, hand: Hand) => Ask}
 */
function withoutLowBids(ask, hand) {
  if (ask.kind !== "number" || !ask.append) return ask;
  const bids = (hand[ask.field] ?? []).map((/** @type {any} */ bid) => Number(bid.bid ?? bid) || 0);
  const highest = Math.max(...bids);
  return { ...ask, choices: ask.choices.filter((bid) => typeof bid !== "number" || bid > highest) };
}

/** @type {(match: Match, form: Form, verdict?: HandVerdict) => Position} */
function estimate(match, form, verdict) {
  const [index, { seen, trouble }] = [lastIndex(match), state.scorer];
  const [page, last] = [match.pages[index], seen?.place === index ? seen : null];
  const moves = movesOf(page);
  const roundIndex = Math.max(0, Math.ceil(moves.length / form.size) - 1);
  const earlier = moves.slice(0, roundIndex * form.size);
  const next = last && isOrderCurrent(last, page.hand, earlier) ? last.hand.next : null;
  // Take the order of play from the verdict's current or previous trick, if this is one of them.
  const seats =
    next && { [next.round - 1]: next.trick, [next.round - 2]: next.last_trick }[roundIndex];
  const trick = Array.from({ length: form.size }, (_, i) => {
    const move = parseMove(moves[earlier.length + i] ?? {});
    const { card = null, player = seats?.[i]?.player ?? null, takes = [] } = move;
    return { card, player, takes };
  });
  const [ask = null, following] = openingAsksLeft(match, form);
  const isAuction = ask?.append && !ask.size && following && ask.field in page.hand;
  const faceUp = moves.length === 0 ? page.hand.layout : !trouble && last?.hand.next?.face_up;
  return {
    form,
    ask: ask && withoutLowBids(ask, page.hand),
    optional: isAuction ? [following] : [],
    player: ask ? null : (trick.find(({ card }) => card === null)?.player ?? null),
    action: null,
    round: Math.floor(moves.length / form.size) + 1,
    trick,
    winner: null,
    faceUp: form.hasCaptures ? faceUp || null : null,
    unseen: unseenCards(page, form),
    verdict: verdict ?? last?.hand ?? null,
  };
}
