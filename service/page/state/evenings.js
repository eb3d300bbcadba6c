// An evening's files, kept in the tab: over a reload, and on the way to the league's page.

import { read, remove, write } from "./storage.js";

/**
 * @import { Draft } from "./drafts.js"
 * @import { Work } from "./store.js"
 * @typedef {{ files: Draft[], game: string, options: string }} Handed
 */

const EVENING = "evening";
const HANDED = "for-a-league";

/**
 * Storage takes only text, so each byte is a character.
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
  const bytes = Uint8Array.from(String(file.original.bytes), (one) => one.charCodeAt(0));
  return { ...file, original: { ...file.original, bytes } };
}

/**
 * Whether there is nothing that a reload would lose.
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

/** @type {(handed: Handed) => boolean} */
export const handOver = (handed) =>
  write("sessionStorage", HANDED, { ...handed, files: handed.files.map(packed) });

/** @returns {Handed | null} */
export function handedOver() {
  const handed = read("sessionStorage", HANDED);
  return handed && { ...handed, files: handed.files.map(unpacked) };
}

export const forgetHanded = () => remove("sessionStorage", HANDED);
