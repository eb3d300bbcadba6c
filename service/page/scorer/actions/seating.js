// Actions that change who is at the table, what they are called, and who sits out.

import { changeScorer, state } from "../../app/store.js";
import { withSettledDraft } from "../live/result.js";
import { editMatch } from "../state/editing.js";
import {
  allPlayers,
  atTable,
  lastIndex,
  playerCounts,
  startCorrecting,
  withFields,
  withPage,
} from "../state/match.js";
import { nameKey, renamedPage, tidyName } from "../state/renaming.js";

/** @import { Match } from "../state/match.js" */

/** @type {(match: Match, name: string) => string} A new player's name is only tidied. */
export const knownSpelling = (match, name) =>
  allPlayers(match).find((player) => nameKey(player) === nameKey(name)) ?? tidyName(name);

/** @type {(index: number, out: string[]) => void} */
export const sitOut = (index, out) =>
  editMatch((match) => {
    const page = match.pages[index];
    // A saved result has figures for those who played before this change, so it must be corrected.
    const hasResult = page.done && !page.hand.moves && !page.hand.misdeal && !page.hand.awarded;
    const opened = hasResult ? startCorrecting(match, index) : match;
    return withSettledDraft(withFields(opened, index, { out }), index);
  });

/** @type {(old: string, name: string) => void} */
export function renamePlayer(old, name) {
  const { standing } = state.scorer;
  // The total is shown under the new name at once, as the service may be out of reach.
  const totals = { ...standing?.totals, [name]: standing?.totals[old] ?? 0 };
  editMatch((match) => ({
    ...match,
    players: match.players.map((player) => (player === old ? name : player)),
    pages: match.pages.map((page) => renamedPage(page, old, name)),
  }));
  if (standing && standing === state.scorer.standing)
    changeScorer({ standing: { ...standing, totals } });
}

/**
 * Replaces a player from the current hand on. A penalty stays with whoever was given it.
 * @type {(leaver: string, newcomer: string) => void}
 */
export const substitute = (leaver, newcomer) =>
  editMatch((match) => {
    const index = lastIndex(match);
    const page = withFields(match, index, { players: atTable(match, index) }).pages[index];
    const renamed = withPage(match, index, renamedPage(page, leaver, newcomer));
    return withFields(renamed, index, { adjustments: page.hand.adjustments });
  });

/** @param {string[]} players */
export const reseat = (players) =>
  editMatch((match) => {
    const fields = { players, out: undefined, dealer: undefined };
    return withSettledDraft(withFields(match, lastIndex(match), fields), lastIndex(match));
  });

/**
 * Who is due to sit out of the latest hand: the next in turn after those who sat out last.
 * @param {Match} match
 */
export function dueToSitOut(match) {
  const [names, last] = [atTable(match, lastIndex(match)), match.pages.at(-2)?.hand];
  const seats = (last?.out ?? []).map((name) => names.indexOf(name)).filter((seat) => seat >= 0);
  if (playerCounts(match).includes(names.length)) return []; // nobody has to
  const takesTurns = Boolean(match.options["hands_each"]);
  if (takesTurns && !last) {
    // The last player deals first and sits out. Any others are spaced evenly round the table.
    const spare =
      names.length - Math.max(...playerCounts(match).filter((count) => count < names.length));
    /** @param {number} nth */
    const seatOf = (nth) => names.length - 1 + Math.floor((nth * names.length) / spare);
    return Array.from({ length: spare }, (_, nth) => names[seatOf(nth) % names.length]);
  }
  const steps = last?.misdeal ? 0 : takesTurns ? 1 : seats.length;
  return names.filter((_, seat) => seats.some((old) => (old + steps) % names.length === seat));
}
