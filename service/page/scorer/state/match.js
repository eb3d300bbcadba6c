// A match as the scorer has it, and the record that it makes. Nothing here is changed in place.

/**
 * @import { Adjustment, Game } from "#api"
 * @import { Move } from "./moves.js"
 *
 * @typedef {{ moves?: Move[], layout?: string[], players?: string[], out?: string[],
 *   dealer?: string, leader?: string, misdeal?: boolean, awarded?: Record<string, number>,
 *   adjustments?: Adjustment[], [field: string]: any }} Hand As a record has it.
 *
 * @typedef {object} Draft A result that is being entered.
 * @property {Record<string, any>} given By the key of each step.
 * @property {string} [at] A step that was gone back to.
 * @property {string} [typed]
 * @property {string[]} [picked]
 *
 * @typedef {object} Page One hand of the score pad.
 * @property {Hand} hand
 * @property {Move[]} waiting Cards that were tapped, and may yet need a capture or a declaration.
 * @property {Draft} [draft]
 * @property {boolean} [done] Whether the table has moved on.
 *
 * @typedef {object} Match
 * @property {string} id
 * @property {string} started The date and the time, by the phone's clock.
 * @property {Pick<Game, "game" | "name" | "players" | "fixed_seats">} rules
 * @property {Record<string, unknown>} options
 * @property {string[]} players Those who sat down first.
 * @property {"result" | "card"} way
 * @property {Page[]} pages
 * @property {{ id: string, title: string, name: string, options: Match["options"] }} [league]
 *   That it is saved to, as what, and its house rules at the start.
 * @property {number} [correcting] The page whose result is being entered again.
 * @property {boolean} [stopped] Whether the table has called it a day.
 */

const SEATING = ["players", "out", "dealer", "trump", "adjustments"];

/** @type {(hand?: Hand) => Page} */
export const newPage = (hand = {}) => ({ hand, waiting: [] });

/** @param {Match} match */
export const lastPlace = (match) => match.pages.length - 1;

/** @param {Match} match */
export const isOver = (match) => Boolean(match.stopped || match.pages[lastPlace(match)].done);

/** @type {(hand: Hand, keep: (field: string) => boolean) => Hand} */
export const only = (hand, keep) =>
  Object.fromEntries(Object.entries(hand).filter(([field]) => keep(field)));

/**
 * What holds whether a hand is kept by card or by result.
 * @param {Hand} hand
 */
export const seatingOf = (hand) => only(hand, (field) => SEATING.includes(field));

/** @param {Page} page */
export const movesOf = ({ hand, waiting }) => [...(hand.moves ?? []), ...waiting];

/** @param {Page} page */
export const isBegun = ({ hand, waiting }) =>
  waiting.length > 0 || Object.keys(hand).some((field) => !SEATING.includes(field));

/** @param {Page} page */
export const isBlank = (page) => !isBegun(page) && !page.hand.adjustments;

/** @type {(match: Match, place: number, parts: Partial<Page>) => Match} */
export const withPage = (match, place, parts) => ({
  ...match,
  pages: match.pages.with(place, { ...match.pages[place], ...parts }),
});

/**
 * A field that is `undefined` is rubbed out.
 * @type {(match: Match, place: number, fields: Hand) => Match}
 */
export function withFields(match, place, fields) {
  const hand = { ...match.pages[place].hand, ...fields };
  return withPage(match, place, { hand: only(hand, (field) => hand[field] !== undefined) });
}

/**
 * The table has moved on from this page. After the last comes a new one.
 * @type {(match: Match, place: number, next?: Page) => Match}
 */
export function turned(match, place, next = newPage()) {
  const done = withPage(match, place, { done: true, draft: undefined });
  return place === lastPlace(match) ? { ...done, pages: [...done.pages, next] } : done;
}

/** @type {(match: Match, place: number) => string[]} */
export const atTable = (match, place) =>
  match.pages.findLast(({ hand }, at) => at <= place && hand.players)?.hand.players ??
  match.players;

/** @type {(match: Match, place: number) => string[]} */
export const playing = (match, place) =>
  atTable(match, place).filter((name) => !match.pages[place].hand.out?.includes(name));

/** @param {Match} match */
export const everyone = (match) => [
  ...new Set([...match.players, ...match.pages.flatMap(({ hand }) => hand.players ?? [])]),
];

/**
 * Whether the table must say who sits the latest hand out.
 * @param {Match} match
 */
export function needsOut(match) {
  const place = lastPlace(match);
  const { hand } = match.pages[place];
  if (!match.rules.players.includes(playing(match, place).length)) return true;
  const wasAnyOut = Boolean(match.pages[place - 1]?.hand.out?.length);
  return wasAnyOut && !hand.out && !isBegun(match.pages[place]);
}

/**
 * The pages that can be judged: not a last one whose players aren't known, or that won't be played.
 * @param {Match} match
 */
export function pagesInPlay(match) {
  const isLeft = needsOut(match) || (match.stopped && isBlank(match.pages[lastPlace(match)]));
  return isLeft ? match.pages.slice(0, -1) : match.pages;
}

/** @type {(match: Match, written: Hand[]) => object} */
export function recordOf(match, written) {
  const players = everyone(match);
  const hands = written.map((hand) =>
    only(hand, (field) => hand[field]?.length !== 0 || field !== "out"),
  );
  // Or else those who come later would be at the table from the start.
  if (hands[0] && players.length > match.players.length) hands[0].players ??= match.players;
  const { rules, options, started } = match;
  return { game: rules.game, players, options, meta: { started }, hands };
}

/**
 * All that has been entered, whether or not it has been checked.
 * @param {Match} match
 */
export function wholeRecord(match) {
  const pages = pagesInPlay(match).filter((page, at) => at < lastPlace(match) || !isBlank(page));
  const hands = pages.map((page) =>
    page.waiting.length > 0 ? { ...page.hand, moves: movesOf(page) } : page.hand,
  );
  return recordOf(match, hands);
}
