// Stores an evening's files in the tab, to survive a reload or to be passed to the league page.

import { read, remove, write } from "./storage.js";

/**
 * @import { Draft } from "./drafts.js"
 * @import { Work } from "./store.js"
 * @typedef {{ files: Draft[], game: string, options: string }} Evening
 */

const EVENING = "evening";
const FOR_LEAGUE = "for-a-league";

/**
 * Storage takes only text, so each byte is stored as a character.
 * @param {Draft} file
 */
function packed(file) {
  if (!file.original) return file;
  const bytes = Array.from(file.original.bytes, (byte) => String.fromCharCode(byte)).join("");
  return { ...file, original: { ...file.original, bytes } };
}

/** @type {(file: any) => Draft} */
function unpacked(file) {
  if (!file.original) return file;
  const bytes = Uint8Array.from(String(file.original.bytes), (char) => char.charCodeAt(0));
  return { ...file, original: { ...file.original, bytes } };
}

/**
 * Stores the evening's files, and returns false if a reload would lose them.
 * @type {(evening: Draft[], opened: number | null) => boolean}
 */
export function keepEvening(evening, opened) {
  remove("sessionStorage", EVENING);
  return evening.length === 0 || write("sessionStorage", EVENING, [evening.map(packed), opened]);
}

/** @type {(work: Work) => Work} */
export function withEvening(work) {
  const [files, opened] = read("sessionStorage", EVENING) ?? [[], null];
  /** @type {Draft[]} */
  const evening = files.map(unpacked);
  const original = evening[opened]?.original ?? null;
  return { ...work, draft: { ...work.draft, original }, evening, opened };
}

/** @type {(evening: Evening) => boolean} */
export const passToLeague = (evening) =>
  write("sessionStorage", FOR_LEAGUE, { ...evening, files: evening.files.map(packed) });

/** @returns {Evening | null} */
export function passedEvening() {
  const evening = read("sessionStorage", FOR_LEAGUE);
  return evening && { ...evening, files: evening.files.map(unpacked) };
}

export const forgetPassed = () => remove("sessionStorage", FOR_LEAGUE);
