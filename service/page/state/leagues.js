// The leagues that this browser has opened, with any key, and the addresses of their pages.

import { load, save } from "./format.js";
import { keys } from "./storage.js";

/**
 * @typedef {object} Known
 * @property {string} id
 * @property {string} name
 * @property {string | null} key
 * @property {boolean} [mustKeep] Its director has yet to say that they have kept its link.
 */

const LEAGUE = "league:";

/** @type {(id: string) => Known | null} */
export const known = (id) => load(LEAGUE + id);

/** @param {string} id */
export const keyOf = (id) => known(id)?.key ?? null;

/**
 * Whether it was stored.
 * @type {(id: string, parts: Partial<Known>) => boolean}
 */
export const remember = (id, parts) => save(LEAGUE + id, { key: null, ...known(id), ...parts, id });

/** @returns {Known[]} */
export const knownLeagues = () =>
  keys("localStorage", LEAGUE)
    .flatMap((key) => known(key.slice(LEAGUE.length)) ?? [])
    .filter(({ name }) => name);

/**
 * All of it is after the #, which browsers don't send, so no log can have an id or a key.
 * @type {(page: string, parts: Record<string, string | number | null | undefined>) => string}
 */
export function addressOf(page, parts) {
  const given = Object.entries(parts).filter(([, value]) => value);
  const fragment = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return new URL(`${page}#${fragment}`, location.href).href;
}

/** @returns {Record<string, string | undefined>} */
export function inAddress() {
  const parts = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  // A link in a message is often clicked along with the full stop or the bracket after it.
  for (const name of ["id", "league", "key"].filter((one) => one in parts)) {
    parts[name] = /^\w*/.exec(parts[name])?.[0] ?? "";
  }
  return parts;
}
