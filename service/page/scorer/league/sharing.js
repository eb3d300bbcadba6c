// Converts between the scorer's match and what it shares with its league.

import { valueAsText } from "../../components/house-rules.js";
import {
  isBegun,
  lastIndex,
  needsOut,
  newPage,
  pickFields,
  recordOf,
  seatingOf,
  withFields,
} from "../state/match.js";
import { areEqual, finishedCount } from "./merging.js";

/** @import { HandList } from "#api" */
/** @import { Hand, Match, Page } from "../state/match.js" */
/** @import { Shared } from "./merging.js" */

/** @param {any} cards A list, or one text with spaces or commas between the cards. */
const asList = (cards) =>
  typeof cards === "string" ? cards.split(/[\s,]+/).filter(Boolean) : cards;

/** @type {(hand: Hand) => Hand} A hand from a log or an app, in the forms that the scorer edits. */
function inScorersForm(hand) {
  /** @param {any} move */
  const withList = (move) => (move.takes ? { ...move, takes: asList(move.takes) } : move);
  const piles = Object.entries(hand["aces"] ?? {}).map(([name, cards]) => [name, asList(cards)]);
  /** @type {Hand} */
  const converted = {
    ...hand,
    ...{ moves: asList(hand.moves)?.map(withList), layout: asList(hand.layout) },
    ...{ called: asList(hand["called"]), aces: hand["aces"] && Object.fromEntries(piles) },
  };
  const isEmpty = (/** @type {string} */ field) =>
    (converted[field] ?? null) === null ||
    (["out", "adjustments", "moves"].includes(field) && converted[field].length === 0);
  return pickFields(converted, (field) => !isEmpty(field));
}

/** @type {(record: Shared) => Shared} An empty last hand says only that play goes on. */
export function sharedIn({ players, hands }) {
  const shared = { players, hands: hands.map(inScorersForm) };
  const count = finishedCount(shared);
  return shared.hands[count]?.adjustments
    ? shared
    : { players, hands: shared.hands.slice(0, count) };
}

/** @param {HandList} answer */
export const leaguesCopy = ({ players, hands }) =>
  sharedIn({ players, hands: hands.map(({ hand }) => /** @type {Hand} */ (hand)) });

/** @param {Match} match */
const openPage = (match) => match.pages.find(({ done }) => !done);

/**
 * The cards of the hand in play are never shared. Null while a finished hand is being checked again.
 * @type {(match: Match) => Shared | null}
 */
export function ownCopy(match) {
  const [pages, open] = [match.pages.filter(({ done }) => done), openPage(match)];
  if (pages.some(({ waiting }) => waiting.length > 0)) return null;
  if (open?.hand.adjustments && !needsOut(match)) pages.push(newPage(seatingOf(open.hand)));
  const hands = pages.map(({ hand }) => hand);
  return sharedIn(recordOf({ ...match, pages }, hands));
}

/** @param {Match} match The house rules that this phone has changed. */
export const ownRules = ({ options, league }) =>
  pickFields(options, (name) => valueAsText(options[name]) !== valueAsText(league?.options[name]));

/** @param {Page} [page] */
const hasEntries = (page) =>
  Boolean(
    page && (isBegun(page) || page.draft?.typed || Object.keys(page.draft?.given ?? {}).length > 0),
  );

/**
 * The index of a hand that is being entered, if taking the merged hands would lose its entries.
 * @type {(match: Match, mine: Shared, merged: Shared) => number | null}
 */
export function handBeingEntered(match, mine, merged) {
  const index = match.correcting;
  if (index !== undefined && index < finishedCount(mine))
    if (!areEqual(mine.hands[index], merged.hands[index])) return index;
  const isOvertaken = finishedCount(merged) > finishedCount(mine);
  const isAffected = isOvertaken || !areEqual(mine.players, merged.players);
  return isAffected && hasEntries(openPage(match)) ? lastIndex(match) : null;
}

/** @type {(match: Match, mine: Shared, merged: Shared) => Match} */
export function withMerged(match, mine, merged) {
  const [count, open] = [finishedCount(merged), openPage(match)];
  const pages = merged.hands.slice(0, count).map((hand, index) => {
    const kept = index < finishedCount(mine) ? match.pages[index] : undefined;
    return { ...(areEqual(kept?.hand, hand) && kept), hand, waiting: [], done: true };
  });
  const isSameHand = count <= finishedCount(mine) && areEqual(mine.players, merged.players);
  const next = open && isSameHand ? open : newPage(merged.hands[count]);
  const stopped = match.stopped && count <= finishedCount(mine); // or another phone has played on
  const withPages = { ...match, players: merged.players, pages: [...pages, next], stopped };
  // If the match has ended, the next verdict removes the spare page.
  return withFields(withPages, count, { adjustments: merged.hands[count]?.adjustments });
}

/** @param {HandList["decisions"][number]} decision */
const stillCounts = ({ kind, gone }) =>
  !gone || (gone === "hand" && ["penalty", "bonus"].includes(kind));

/** @type {(match: Match, answer: HandList, takesRules: boolean) => Match} */
export function withLeaguesState(match, answer, takesRules) {
  if (!match.league) return match;
  const { decided, decisions, options, start, winners, kept } = answer;
  const league = {
    ...{ ...match.league, decided, start, winners, isConfirmed: kept.confirmed },
    decisions: decisions
      .filter(stillCounts)
      .map(({ id, gone, hand, message }) => ({ id, message, ...(!gone && { hand }) })),
    ...(takesRules && { options }),
  };
  const stopped = kept.confirmed && openPage(match) ? true : match.stopped;
  const updated = { ...match, league, stopped, ...(takesRules && { options }) };
  return areEqual(updated, match) ? match : /** @type {Match} */ (updated);
}
