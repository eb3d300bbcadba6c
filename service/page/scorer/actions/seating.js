// Actions that change who is at the table and who sits out.

import { allPlayers, atTable, lastIndex, withFields, withPage } from "../state/match.js";
import { editMatch } from "../state/store.js";

/** @import { Match } from "../state/match.js" */

/** @param {string} name */
export const tidyName = (name) => name.normalize("NFC").replace(/\s+/g, " ").trim();

/** @type {(match: Match, name: string) => string} A new player's name is only tidied. */
export const knownSpelling = (match, name) =>
  allPlayers(match).find((player) => player.toLowerCase() === tidyName(name).toLowerCase()) ??
  tidyName(name);

/** @type {(index: number, out: string[]) => void} */
export const sitOut = (index, out) =>
  editMatch((match) => withPage(withFields(match, index, { out }), index, { draft: undefined }));

/**
 * Replaces a player from the current hand on, including in what that hand already records.
 * @type {(leaver: string, substitute: string) => void}
 */
export const substitute = (leaver, substitute) =>
  editMatch((match) => {
    const index = lastIndex(match);
    const { hand, waiting } = match.pages[index];
    /** @type {<Name>(name: Name) => Name | string} */
    const renamed = (name) => (name === leaver ? substitute : name);
    /** @param {any} entry A move or a bid. */
    const reassign = (entry) =>
      entry.player ? { ...entry, player: renamed(entry.player) } : entry;
    const changed = withFields(match, index, {
      players: atTable(match, index).map(renamed),
      out: hand.out?.map(renamed),
      dealer: renamed(hand.dealer),
      leader: renamed(hand.leader),
      moves: hand.moves?.map(reassign),
      bids: hand["bids"]?.map(reassign),
      partners: hand["partners"]?.map(renamed),
    });
    return withPage(changed, index, { waiting: waiting.map(reassign), draft: undefined });
  });

/** @param {string[]} players */
export const reseat = (players) =>
  editMatch((match) => {
    const index = lastIndex(match);
    const changed = withFields(match, index, { players, out: undefined, dealer: undefined });
    return withPage(changed, index, { draft: undefined });
  });
