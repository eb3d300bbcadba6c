// Stores every text that the user has typed in the browser, until the user deletes it.

import { change, markStored, state } from "../../app/store.js";
import { A_FEW_WORDS, lostLength, newDraft, newId } from "../../files/drafts.js";
import { load, save } from "../../storage/format.js";
import { keys, remove } from "../../storage/storage.js";
import { changeEditor, editor } from "./editor.js";

/** @import { Draft } from "../../files/drafts.js" */
/** @import { Work } from "./editor.js" */

/**
 * @typedef {{ key: string, time: number, isLeagueFile?: boolean } & Pick<Draft, "text" | "name" | "spelling" | "rules" | "answers">
 *   & Pick<Work, "game" | "options">} StoredText A text that the browser keeps.
 */

const PREFIX = "text:";
// Part of each key, so that two tabs with the same draft never overwrite each other.
const TAB_ID = newId();

/** @type {Map<string, { last: string, uncut: StoredText }>} `uncut` predates any deletion. */
const versions = new Map();

/** @type {(entry: StoredText) => boolean} */
const isValid = ({ text, name, game, options }) =>
  [text, name, game, options].every((part) => typeof part === "string") && text.trim() !== "";

/** @returns {StoredText[]} */
export const readTexts = () =>
  keys("localStorage", PREFIX)
    .map((key) => ({ ...load(key), key }))
    .filter(isValid)
    .sort((a, b) => b.time - a.time);

/**
 * Stores a text and deletes any stored text that is a prefix of it. Returns whether it could.
 * @param {StoredText} entry
 */
function put(entry) {
  if (!save(entry.key, entry)) return false;
  const others = state.storedTexts.filter(({ key }) => key !== entry.key);
  const prefixes = others.filter(({ text }) => entry.text.startsWith(text));
  for (const { key } of prefixes) remove("localStorage", key);
  change({ storedTexts: [entry, ...others.filter((old) => !prefixes.includes(old))] });
  return true;
}

/** @param {Work} work */
export function storeText({ draft, game, options }) {
  const { id, text, name, spelling, rules, answers, isOwn } = draft;
  if (!isOwn || !text.trim()) return;
  const key = `${PREFIX}${id}:${TAB_ID}`;
  const isLeagueFile = Boolean(editor().file);
  const parts = { text, name, spelling, rules, answers, game, options };
  const entry = { key, ...parts, time: Date.now(), isLeagueFile };
  const before = versions.get(key);
  const uncut = before && lostLength(before.last, text) > 0 ? before.uncut : entry;
  versions.set(key, { last: text, uncut });
  // Text that was cut or undone is stored too, or it would be lost when the tab is closed.
  if (lostLength(uncut.text, text) > A_FEW_WORDS) put({ ...uncut, key: `${key}:${uncut.time}` });
  markStored(id, put(entry));
}

/**
 * Deletes a stored text, and the undo steps that could bring it back.
 * @param {StoredText} entry
 */
export function deleteText({ key, text }) {
  remove("localStorage", key);
  for (const [versionKey, { uncut }] of versions) {
    if (uncut.text === text) versions.delete(versionKey);
  }
  /** @param {Work} step */
  const isOfAnotherText = ({ draft }) =>
    !key.startsWith(`${PREFIX}${draft.id}:`) && draft.text !== text;
  changeEditor({
    past: editor().past.filter(isOfAnotherText),
    future: editor().future.filter(isOfAnotherText),
  });
  change({ storedTexts: readTexts() });
}

/** @type {(entry: StoredText) => Work} */
export const workFrom = ({ text, name, spelling, rules, answers, game, options }) => ({
  draft: newDraft(text, { name, spelling, rules, answers }),
  game,
  options,
});
