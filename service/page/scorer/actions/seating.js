// Who is at the table, and who sits out.

import { atTable, everyone, lastPlace, withFields, withPage } from "../state/match.js";
import { step } from "../state/store.js";

/** @import { Match } from "../state/match.js" */

/** @param {string} name */
export const tidyName = (name) => name.normalize("NFC").replace(/\s+/g, " ").trim();

/**
 * As the match already spells it, if it has them.
 * @type {(match: Match, name: string) => string}
 */
export const asKnown = (match, name) =>
  everyone(match).find((one) => one.toLowerCase() === tidyName(name).toLowerCase()) ??
  tidyName(name);

/** @type {(place: number, out: string[]) => void} */
export const sitOut = (place, out) =>
  step((match) => withPage(withFields(match, place, { out }), place, { draft: undefined }));

/**
 * From the hand in play on. Whatever it already says of the one who leaves is the substitute's.
 * @type {(leaver: string, substitute: string) => void}
 */
export const substitute = (leaver, substitute) =>
  step((match) => {
    const place = lastPlace(match);
    const { hand, waiting } = match.pages[place];
    /** @type {<Name>(name: Name) => Name | string} */
    const renamed = (name) => (name === leaver ? substitute : name);
    /** @param {any} entry A move or a bid. */
    const passedOn = (entry) =>
      entry.player ? { ...entry, player: renamed(entry.player) } : entry;
    const changed = withFields(match, place, {
      players: atTable(match, place).map(renamed),
      out: hand.out?.map(renamed),
      dealer: renamed(hand.dealer),
      leader: renamed(hand.leader),
      moves: hand.moves?.map(passedOn),
      bids: hand["bids"]?.map(passedOn),
      partners: hand["partners"]?.map(renamed),
    });
    return withPage(changed, place, { waiting: waiting.map(passedOn), draft: undefined });
  });

/**
 * Someone has joined or left, before the hand is begun.
 * @param {string[]} players
 */
export const reseat = (players) =>
  step((match) => {
    const place = lastPlace(match);
    const changed = withFields(match, place, { players, out: undefined, dealer: undefined });
    return withPage(changed, place, { draft: undefined });
  });
