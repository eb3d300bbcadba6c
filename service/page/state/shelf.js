// The browser keeps every text that was typed on a shelf, until the user deletes it.

import { A_FEW_WORDS, lostFrom, newId, typed } from "./drafts.js";
import { load, save } from "./format.js";
import { keys, remove } from "./storage.js";
import { change, state } from "./store.js";

/** @import { Shelved, Work } from "./store.js" */

const SHELF = "text:";
// In each key, so that two tabs with one text never write over each other.
const SITTING = newId();

/** @type {Map<string, { last: string, uncut: Shelved }>} `uncut` is from before any cutting. */
const versions = new Map();

/** @type {(one: Shelved) => boolean} */
const isShelved = ({ text, name, game, options }) =>
  [text, name, game, options].every((part) => typeof part === "string") && text.trim() !== "";

/** @returns {Shelved[]} */
export const readShelf = () =>
  keys("localStorage", SHELF)
    .map((key) => ({ ...load(key), key }))
    .filter(isShelved)
    .sort((one, other) => other.time - one.time);

/**
 * Whether it was stored. It takes the place of any text that it begins with.
 * @param {Shelved} entry
 */
function put(entry) {
  if (!save(entry.key, entry)) return false;
  const others = state.shelf.filter(({ key }) => key !== entry.key);
  const outgrown = others.filter(({ text }) => entry.text.startsWith(text));
  for (const { key } of outgrown) remove("localStorage", key);
  change({ shelf: [entry, ...others.filter((one) => !outgrown.includes(one))] });
  return true;
}

/** @param {Work} work */
export function shelve({ draft: { id, text, name, spelling, isOwn }, game, options }) {
  if (!isOwn || !text.trim()) return;
  const key = `${SHELF}${id}:${SITTING}`;
  const entry = { key, text, name, spelling, game, options, time: Date.now() };
  const before = versions.get(key);
  const uncut = before && lostFrom(before.last, text) > 0 ? before.uncut : entry;
  versions.set(key, { last: text, uncut });
  // What is cut or undone would otherwise be gone with the tab.
  if (lostFrom(uncut.text, text) > A_FEW_WORDS) put({ ...uncut, key: `${key}:${uncut.time}` });
  markKept(id, put(entry));
}

/** @type {(id: string, isKept: boolean) => void} */
export function markKept(id, isKept) {
  const others = state.unkept.filter((one) => one !== id);
  change({ unkept: isKept ? others : [...others, id] });
}

/**
 * Delete a text, and the steps that could bring it back.
 * @param {Shelved} entry
 */
export function unshelve({ key, text }) {
  remove("localStorage", key);
  for (const [own, { uncut }] of versions) {
    if (uncut.text === text) versions.delete(own);
  }
  /** @param {Work} step */
  const isAnother = ({ draft }) => !key.startsWith(`${SHELF}${draft.id}:`) && draft.text !== text;
  const [past, future] = [state.past.filter(isAnother), state.future.filter(isAnother)];
  change({ shelf: readShelf(), past, future });
}

/** @type {(entry: Shelved) => Work} */
export const workFrom = ({ text, name, spelling, game, options }) => ({
  draft: typed(text, { name, spelling }),
  game,
  options,
  evening: [],
  opened: null,
});
