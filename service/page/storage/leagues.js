// The leagues that this browser has opened, with any key.

import { load, save } from "./format.js";
import { keys } from "./storage.js";

/**
 * @typedef {object} KnownLeague
 * @property {string} id
 * @property {string} name
 * @property {string | null} key
 * @property {string} [newId] The league's id since its members' link was replaced.
 * @property {number} [player] The roster id of the player who uses this device.
 * @property {boolean} [mustKeep] The director has not yet confirmed that they saved their link.
 */

const LEAGUE = "league:";

/** @type {(id: string) => KnownLeague | null} */
export const known = (id) => load(LEAGUE + id);

/**
 * A league's key is stored once, under its newest id, so that it can be forgotten in one place.
 * @type {(id: string) => string | null}
 */
export function keyOf(id) {
  const league = known(id);
  return league?.key ?? (league?.newId ? keyOf(league.newId) : null);
}

/**
 * Updates what this browser knows of a league, and returns whether it could be stored.
 * @type {(id: string, parts: Partial<KnownLeague>) => boolean}
 */
export const remember = (id, parts) => save(LEAGUE + id, { key: null, ...known(id), ...parts, id });

/** @returns {KnownLeague[]} */
export const knownLeagues = () =>
  keys("localStorage", LEAGUE)
    .flatMap((key) => known(key.slice(LEAGUE.length)) ?? [])
    .filter(({ name }) => name);
