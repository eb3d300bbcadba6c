// The scorer's model of a match, and its conversion to a record. Nothing is changed in place.

import { allowedPlayerCounts } from "../../components/house-rules.js";

/** @import { Adjustment, Game } from "#api" */
/** @import { Move } from "./moves.js" */

/**
 * @typedef {{ moves?: Move[], layout?: string[], players?: string[], out?: string[],
 *   dealer?: string, leader?: string, misdeal?: boolean, awarded?: Record<string, number>,
 *   adjustments?: Adjustment[], [field: string]: any }} Hand In the format of a record.
 *
 * @typedef {object} Draft A result that is being entered.
 * @property {Record<string, any>} given The answers so far, by the key of each step.
 * @property {string} [at] The key of the step that the user went back to, or has begun to answer.
 * @property {string} [typed] The digits typed so far.
 * @property {string[]} [picked] The names or the card chosen so far.
 *
 * @typedef {object} Page One hand of the score pad.
 * @property {Hand} hand
 * @property {Move[]} waiting Tapped cards that may still need a capture or a declaration.
 * @property {Draft} [draft]
 * @property {Hand} [formerFields] The earlier values of `RESTORED_BY_CANCEL`, while correcting.
 * @property {boolean} [done] Whether the players have finished with this hand.
 *
 * @typedef {object} InLeague
 * @property {string} id
 * @property {string} title
 * @property {string} name The match's name in the league.
 * @property {Record<string, unknown>} options The rules that the league scores it by.
 * @property {Hand[]} [decided] For each hand, the fields that the director's decisions add.
 * @property {{ id: string, hand?: number, message: string }[]} [decisions]
 * @property {object | null} [start] The record's `start`.
 * @property {string[]} [winners]
 * @property {boolean} [isConfirmed]
 *
 * @typedef {object} Match
 * @property {string} id
 * @property {string} started The date and the time, by the phone's clock.
 * @property {Pick<Game, "game" | "name" | "players" | "fixed_seats">
 *   & { added?: Record<string, number> }} rules `added` has the options that allow more players.
 * @property {Record<string, unknown>} options
 * @property {string[]} players The players at the start of the match.
 * @property {"result" | "card"} way Whether hands are entered by their result or card by card.
 * @property {Page[]} pages
 * @property {InLeague} [league] The league that the match is saved to.
 * @property {number} [correcting] The index of the page whose result is being entered again.
 * @property {boolean} [stopped] Whether the players ended the match early.
 */

const SEATING = ["players", "out", "dealer", "trump", "adjustments"];
// A correction's figures stay in its draft until saved, but these fields change the hand at once.
const RESTORED_BY_CANCEL = { out: undefined, dealer: undefined, trump: undefined };

/**
 * Does what `toSpliced` does, which iOS 15 lacks.
 * @type {<Item>(items: Item[], index: number, removed: number, ...added: Item[]) => Item[]}
 */
export const spliced = (items, index, removed, ...added) => [
  ...items.slice(0, index),
  ...added,
  ...items.slice(index + removed),
];

/** @type {(hand?: Hand) => Page} */
export const newPage = (hand = {}) => ({ hand, waiting: [] });

/** @param {Match} match */
export const lastIndex = (match) => match.pages.length - 1;

/** @param {Match} match */
export const isOver = (match) => Boolean(match.stopped || match.pages[lastIndex(match)].done);

/** @type {(hand: Hand, keep: (field: string) => boolean) => Hand} */
export const pickFields = (hand, keep) =>
  Object.fromEntries(Object.entries(hand).filter(([field]) => keep(field)));

/**
 * The fields that apply whether a hand is entered by card or by result.
 * @param {Hand} hand
 */
export const seatingOf = (hand) => pickFields(hand, (field) => SEATING.includes(field));

/** @param {Page} page */
export const movesOf = ({ hand, waiting }) => [...(hand.moves ?? []), ...waiting];

/** @param {Page} page */
export const isBegun = ({ hand, waiting }) =>
  waiting.length > 0 || Object.keys(hand).some((field) => !SEATING.includes(field));

/** @param {Page} page */
export const isBlank = (page) => !isBegun(page) && !page.hand.adjustments;

/** @type {(match: Match, index: number, changes: Partial<Page>) => Match} */
export const withPage = (match, index, changes) => ({
  ...match,
  pages: spliced(match.pages, index, 1, { ...match.pages[index], ...changes }),
});

/**
 * Sets fields of a hand. A field whose value is `undefined` is removed.
 * @type {(match: Match, index: number, fields: Hand) => Match}
 */
export function withFields(match, index, fields) {
  const hand = { ...match.pages[index].hand, ...fields };
  return withPage(match, index, { hand: pickFields(hand, (field) => hand[field] !== undefined) });
}

/**
 * Marks a page as done, and adds a new page if it was the last.
 * @type {(match: Match, index: number, next?: Page) => Match}
 */
export function finishPage(match, index, next = newPage()) {
  const finished = withPage(match, index, {
    done: true,
    draft: undefined,
    formerFields: undefined,
  });
  return index === lastIndex(match) ? { ...finished, pages: [...finished.pages, next] } : finished;
}

/** @type {(match: Match, index: number) => Match} */
export function startCorrecting(match, index) {
  if (match.correcting === index) return match;
  const formerFields = pickFields(match.pages[index].hand, (field) => field in RESTORED_BY_CANCEL);
  return { ...withPage(cancelCorrecting(match), index, { formerFields }), correcting: index };
}

/** @type {(match: Match) => Match} */
export function cancelCorrecting({ correcting: index, ...match }) {
  if (index === undefined) return match;
  const { formerFields } = match.pages[index];
  const restored = formerFields
    ? withFields(match, index, { ...RESTORED_BY_CANCEL, ...formerFields })
    : match;
  return withPage(restored, index, { draft: undefined, formerFields: undefined });
}

/** @type {(match: Match, index: number) => string[]} Includes those who sit out. */
export const atTable = (match, index) =>
  match.pages.findLast(({ hand }, i) => i <= index && hand.players)?.hand.players ?? match.players;

/** @type {(match: Match, index: number) => string[]} */
export const playing = (match, index) =>
  atTable(match, index).filter((name) => !match.pages[index].hand.out?.includes(name));

/** @param {Match} match The numbers of players that its game and its house rules allow. */
export const playerCounts = ({ rules, options }) =>
  allowedPlayerCounts(rules.players, rules.added ?? {}, options);

/** @param {Match} match How many hands it has, or NaN if that isn't fixed. */
export function lengthOf(match) {
  const [{ options }, chairs] = [match, atTable(match, 0).length];
  const most = Math.max(...playerCounts(match).filter((count) => count <= chairs));
  const seats = Math.min(playing(match, 0).length, most);
  const each = Number(options["hands_each"]);
  return each ? Math.floor((each * chairs) / seats) : Number(options["hands"] ?? Number.NaN);
}

/** @param {Match} match */
export const allPlayers = (match) => [
  ...new Set([...match.players, ...match.pages.flatMap(({ hand }) => hand.players ?? [])]),
];

/**
 * Whether the players must still say who sits out of the latest hand.
 * @param {Match} match
 */
export function needsOut(match) {
  const index = lastIndex(match);
  const { hand } = match.pages[index];
  if (!playerCounts(match).includes(playing(match, index).length)) return true;
  const wasAnyOut = Boolean(match.pages[index - 1]?.hand.out?.length);
  return wasAnyOut && !hand.out && !isBegun(match.pages[index]);
}

/**
 * The pages to check. The last is left out if its players are unknown or it won't be played.
 * @param {Match} match
 */
export function pagesInPlay(match) {
  const dropsLast = needsOut(match) || (match.stopped && isBlank(match.pages[lastIndex(match)]));
  return dropsLast ? match.pages.slice(0, -1) : match.pages;
}

/**
 * Adds a league director's decisions. The league may not have this phone's latest edit yet, so any
 * decision about a name that has gone, or about the result of a hand that is open again, is left out.
 * @type {(match: Match, hands: Hand[]) => Hand[]}
 */
export function withDecisions(match, hands) {
  const names = allPlayers(match);
  /** @param {{ player?: string }} decision */
  const fits = ({ player }) => !player || names.includes(player);
  return hands.map((hand, index) => {
    const { adjustments = [], waived = [], awarded } = match.league?.decided?.[index] ?? {};
    const isDone = match.pages[index]?.done;
    const lists = { adjustments, waived: isDone ? waived : [] };
    const joined = Object.entries(lists).flatMap(([field, decided]) =>
      decided.some(fits) ? [[field, [...(hand[field] ?? []), ...decided.filter(fits)]]] : [],
    );
    const isAwarded = isDone && awarded && Object.keys(awarded).every((player) => fits({ player }));
    return { ...hand, ...Object.fromEntries(joined), ...(isAwarded && { awarded }) };
  });
}

/** @type {(match: Match, entered: Hand[]) => { players: string[], hands: Hand[], [field: string]: unknown }} */
export function recordOf(match, entered) {
  const players = allPlayers(match);
  const hands = entered.map((hand) =>
    pickFields(hand, (field) => hand[field]?.length !== 0 || field !== "out"),
  );
  // Name the first hand's players, or those who join later would be at the table from the start.
  if (hands[0] && players.length > match.players.length) hands[0].players ??= match.players;
  const { rules, options, started } = match;
  const start = match.league?.start ?? undefined;
  return { game: rules.game, players, options, start, meta: { started }, hands };
}

/** @param {Match} match */
export function wholeRecord(match) {
  const pages = pagesInPlay(match).filter((page, i) => i < lastIndex(match) || !isBlank(page));
  const hands = pages.map((page) =>
    page.waiting.length > 0 ? { ...page.hand, moves: movesOf(page) } : page.hand,
  );
  // A log has a keyword for `date` in every language, and none for `started`.
  return { ...recordOf(match, withDecisions(match, hands)), meta: { date: match.started } };
}
