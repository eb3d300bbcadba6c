// The leagues that this browser has opened, with any key, and the addresses of their pages.

import { load, save } from "./format.js";
import { keys } from "./storage.js";

/**
 * @typedef {object} KnownLeague
 * @property {string} id
 * @property {string} name
 * @property {string | null} key
 * @property {string} [newId] The league's id since its members' link was replaced.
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

/**
 * Puts the parts after the #, which browsers don't send, so that no server logs an id or a key.
 * @type {(page: string, parts: Record<string, string | number | null | undefined>) => string}
 */
export function addressOf(page, parts) {
  const entries = Object.entries(parts).filter(([, value]) => value);
  const fragment = new URLSearchParams(entries.map(([name, value]) => [name, String(value)]));
  return new URL(`${page}#${fragment}`, location.href).href;
}

/** @returns {Record<string, string | undefined>} */
export function addressParts() {
  const parts = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  // A link in a message is often clicked along with the full stop or the bracket after it.
  for (const name of ["id", "league", "key", "owner"].filter((field) => field in parts)) {
    parts[name] = /^\w*/.exec(parts[name])?.[0] ?? "";
  }
  return parts;
}
