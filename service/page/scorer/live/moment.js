// The hand in play as the screen shows it: by the service's answer, or until then by the taps.

import { lastPlace, movesOf, only } from "../state/match.js";
import { cardOf, spelt, takenBy, without } from "../state/moves.js";
import { state } from "../state/store.js";
import { formIn, rememberedForm } from "./forms.js";
import { answerTo, livePlace, liveQuestion } from "./questions.js";
import { waysToWrite } from "./settling.js";

/**
 * @import { Ask, HandVerdict, Next, Place } from "#api"
 * @import { Hand, Match, Page } from "../state/match.js"
 * @import { Move } from "../state/moves.js"
 * @import { Seen } from "../state/store.js"
 * @import { Form } from "./forms.js"
 *
 * @typedef {object} Moment
 * @property {Form} form
 * @property {Ask | null} ask What is needed before a card can be played.
 * @property {Ask[]} optional
 * @property {string | null} player Whose turn it is, if that is known.
 * @property {string | null} action
 * @property {number} round
 * @property {Place[]} trick Or the last one, until the next is led to.
 * @property {string | null} winner Of that last one.
 * @property {string[] | null} faceUp
 * @property {string[]} unseen
 * @property {HandVerdict | null} judged Perhaps a few taps ago.
 *
 * @typedef {{ place: number, ask: Ask, tap: Move, ways: Move[] | null }} Holdup
 *   Why a card is still waiting: there are several ways to write it, or `ask` must come first.
 */

/** @type {(one: unknown, other: unknown) => boolean} */
const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Match} match */
const liveHand = (match) => answerTo(liveQuestion(match))?.verdict?.hands[livePlace(match)];

/** @type {(match: Match) => Holdup | null} */
export function holdup(match) {
  const place = livePlace(match);
  const [ask, tap] = [liveHand(match)?.next?.asks[0], match.pages[place]?.waiting[0]];
  if (!ask || !tap) return null;
  return { place, ask, tap, ways: ask.field === "moves" ? waysToWrite(tap, ask) : null };
}

/**
 * Whether every card of the pack is down.
 * @type {(page: Page, form: Form) => boolean}
 */
export const isPlayedOut = (page, { pack }) =>
  movesOf(page).length + (page.hand.layout?.length ?? 0) >= pack.length;

/** @type {(page: Page, form: Form) => string[]} */
export function unwritten(page, { pack }) {
  const moves = movesOf(page);
  const shown = [...(page.hand.layout ?? []), ...moves.map(cardOf)];
  // A card that nobody saw played may be seen when it is taken.
  return without(pack, [...shown, ...without(moves.flatMap(takenBy), shown)]);
}

/** @type {(match: Match) => Moment | null} */
export function momentOf(match) {
  const place = lastPlace(match);
  const judged = livePlace(match) === place ? liveHand(match) : undefined;
  if (judged?.next && match.pages[place].waiting.length === 0) return told(judged, judged.next);
  const form = rememberedForm(match, place);
  return form ? guessed(match, form, judged) : null;
}

/** @type {(judged: HandVerdict, next: Next) => Moment} */
function told(judged, next) {
  const [needed, ...optional] = next.asks;
  const isLedTo = next.trick[0].card !== null || next.last_trick.length === 0;
  return {
    form: formIn(next),
    ask: needed.field === "moves" ? null : needed,
    optional,
    player: next.player,
    action: next.action,
    round: next.round,
    trick: isLedTo ? next.trick : next.last_trick,
    winner: isLedTo ? null : next.last_winner,
    faceUp: next.face_up,
    unseen: next.unseen,
    judged,
  };
}

/**
 * What is still to be said before the first card.
 * @type {(match: Match, form: Form) => Ask[]}
 */
function leftToOpen({ pages }, { opening }) {
  const page = pages[pages.length - 1];
  if (movesOf(page).length > 0) return [];
  const wasAsked = state.seen?.hand.next?.asks[0].field ?? "dealer";
  const hasDealer = wasAsked !== "dealer" || pages.some(({ hand }) => hand.dealer);
  const needed = opening.filter(({ optional, field }) =>
    field === "dealer" ? !hasDealer : !optional,
  );
  return needed.filter(({ field, append, size }, at) => {
    if (!append) return page.hand[field] === undefined;
    if (size) return (page.hand[field]?.length ?? 0) < size;
    // An auction has no set length, and is over when what follows it is said.
    return !needed.slice(at + 1).some((later) => later.field in page.hand);
  });
}

/**
 * Whether what was last said of the order of play is true of the trick after these moves.
 * @type {(seen: Seen, hand: Hand, moves: Move[]) => boolean}
 */
function stillHolds({ written, hand: { dealer, trump } }, hand, moves) {
  /** @param {Hand} one */
  const rest = (one) => only(one, (field) => !["moves", "dealer", "trump"].includes(field));
  const isAsShown = (hand.dealer ?? dealer) === dealer && (hand["trump"] ?? trump) === trump;
  const isSame = isAsShown && areEqual(rest(written), rest(hand));
  return isSame && areEqual((written.moves ?? []).slice(0, moves.length), moves);
}

/**
 * Without the numbers that have been passed, so that the keys are where the answer will put them.
 * @type {(ask: Ask, hand: Hand) => Ask}
 */
function onwards(ask, hand) {
  if (ask.kind !== "number" || !ask.append) return ask;
  const said = (hand[ask.field] ?? []).map((/** @type {any} */ one) => Number(one.bid ?? one) || 0);
  const highest = Math.max(...said);
  return { ...ask, choices: ask.choices.filter((one) => typeof one !== "number" || one > highest) };
}

/** @type {(match: Match, form: Form, judged?: HandVerdict) => Moment} */
function guessed(match, form, judged) {
  const [place, { seen, trouble }] = [lastPlace(match), state];
  const [page, last] = [match.pages[place], seen?.place === place ? seen : null];
  const moves = movesOf(page);
  const row = Math.max(0, Math.ceil(moves.length / form.size) - 1);
  const earlier = moves.slice(0, row * form.size);
  const next = last && stillHolds(last, page.hand, earlier) ? last.hand.next : null;
  const known = next && { [next.round - 1]: next.trick, [next.round - 2]: next.last_trick }[row];
  const trick = Array.from({ length: form.size }, (_, at) => {
    const move = moves[earlier.length + at];
    const { card = null, player = known?.[at]?.player ?? null, takes = [] } = spelt(move ?? {});
    return { card, player, takes };
  });
  const [ask = null, following] = leftToOpen(match, form);
  const isAuction = ask?.append && !ask.size && following && ask.field in page.hand;
  const faceUp = moves.length === 0 ? page.hand.layout : !trouble && last?.hand.next?.face_up;
  return {
    form,
    ask: ask && onwards(ask, page.hand),
    optional: isAuction ? [following] : [],
    player: ask ? null : (trick.find(({ card }) => card === null)?.player ?? null),
    action: null,
    round: Math.floor(moves.length / form.size) + 1,
    trick,
    winner: null,
    faceUp: form.hasCaptures ? faceUp || null : null,
    unseen: unwritten(page, form),
    judged: judged ?? last?.hand ?? null,
  };
}
