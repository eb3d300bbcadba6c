// The format of the records that the pages keep in localStorage, and the migration of older ones.
//
// Each record is stored with its `version`. One that has none is of version 1. A record is migrated
// when it is read, and stored again only when it changes, so a full storage can't lose it.

import { read, write } from "./storage.js";

const VERSION = 2;
// The pages can do without these records, so they may replace those of a later release.
const REPLACEABLE = ["scorer:besides", "scorer:forms", "scorer:games", "scorer:setup"];

/** @param {string} name */
const asLabel = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {any} match */
const withLeagueOptions = (match) =>
  match.league ? { ...match, league: { options: {}, ...match.league } } : match;

/**
 * Fills in the fields that a record of version 1 may lack, by the start of the record's key.
 * @type {Record<string, (record: any) => object>}
 */
const FROM_VERSION_1 = {
  "text:": (text) => ({ spelling: null, ...text }),
  "scorer:match:": withLeagueOptions,
  "scorer:besides": (besides) => ({
    language: "en",
    ...besides,
    past: besides.past.map(withLeagueOptions),
    future: besides.future.map(withLeagueOptions),
  }),
  "scorer:post:": (post) => ({
    ...post,
    refusal: post.refusal && { language: "en", ...post.refusal },
  }),
  "scorer:forms": (form) => ({ language: "en", ...form }),
  "scorer:games": (game) => {
    const options = Object.entries(game.options).map(([name, option]) => [
      name,
      { label: asLabel(name), choice_labels: option.choices.map(asLabel), ...option },
    ]);
    return { title: game.name, ...game, options: Object.fromEntries(options) };
  },
};

/** @type {(key: string, stored: any) => any} */
function migrate(key, stored) {
  if (!stored || typeof stored !== "object") return null;
  const { version = 1, ...record } = stored;
  if (version > VERSION) return null;
  const kind = Object.keys(FROM_VERSION_1).find((start) => key.startsWith(start));
  try {
    return version === 1 && kind ? FROM_VERSION_1[kind](record) : record;
  } catch {
    return null; // a damaged record must not stop the page from opening the others
  }
}

/** @param {string} key */
export const isFromLaterRelease = (key) => read("localStorage", key)?.version > VERSION;

/**
 * The record, or list of records, under this key. Records of a later release are left out.
 * @type {(key: string) => any}
 */
export function load(key) {
  const stored = read("localStorage", key);
  if (!Array.isArray(stored)) return migrate(key, stored);
  return stored.flatMap((record) => migrate(key, record) ?? []);
}

/**
 * Stores a record or a list of records, and returns whether it could.
 * @type {(key: string, value: object) => boolean}
 */
export function save(key, value) {
  if (!REPLACEABLE.includes(key) && isFromLaterRelease(key)) return false;
  /** @param {object} record */
  const withVersion = (record) => ({ ...record, version: VERSION });
  const stored = Array.isArray(value) ? value.map(withVersion) : withVersion(value);
  return write("localStorage", key, stored);
}
