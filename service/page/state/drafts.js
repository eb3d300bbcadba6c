// A draft is a text for the editor, with what it takes to send it and save it as it came.

/**
 * @typedef {object} Draft
 * @property {string} id What the browser keeps it under. A new one leaves the old text kept.
 * @property {string} text Its lines end in \n alone, as a text box has them.
 * @property {boolean} isOwn Whether it has the user's typing or repairs in it.
 * @property {number | null} match Which of its matches is wanted, if it has several.
 * @property {string} name Of its file, or empty.
 * @property {Spelling | null} spelling How that file was written, if it was text.
 * @property {Original | null} original
 *
 * @typedef {object} Spelling
 * @property {"utf-8" | "utf-16" | "ascii" | "other"} encoding
 * @property {boolean} hasMark
 * @property {string} lineEnd
 *
 * @typedef {object} Original A file as it was read.
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {string} text Empty until it is opened.
 * @property {boolean} [isTooLarge] So its bytes weren't read.
 */

export const A_FEW_WORDS = 20; // characters

export const newId = () => Math.random().toString(36).slice(2);

/** @param {string} text */
export const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");

/**
 * @param {string} text
 * @param {Partial<Draft>} [more]
 * @returns {Draft}
 */
export const typed = (text, more) => ({
  id: newId(),
  text: withPlainLineEnds(text),
  isOwn: false,
  match: null,
  name: "",
  spelling: null,
  original: null,
  ...more,
});

/**
 * What to send. An unchanged file goes as it came, as a workbook says more than its text.
 * @param {Draft} draft
 */
export const contentOf = ({ text, original }) => (original?.text === text ? original.bytes : text);

/**
 * How many of the first items, and then of the last, two lists share.
 * @param {ArrayLike<unknown>} old
 * @param {ArrayLike<unknown>} now
 */
export function sharedEnds(old, now) {
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  return { head, tail };
}

/**
 * How many characters of a text a change has removed, or lies across.
 * @type {(old: string, text: string) => number}
 */
export function lostFrom(old, text) {
  const { head, tail } = sharedEnds(old, text);
  return old.length - head - tail;
}

/** @type {(old: string, text: string) => boolean} */
function isAVersionOf(old, text) {
  const known = new Set(old.split("\n"));
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.filter((line) => known.has(line)).length * 2 > lines.length;
}

/**
 * Typing over most of a text may make it another one altogether.
 * @param {Draft} draft
 * @param {string} text
 * @returns {Draft}
 */
export function retyped(draft, text) {
  const losesMost = lostFrom(draft.text, text) > Math.max(draft.text.length / 2, A_FEW_WORDS);
  if (losesMost && !isAVersionOf(draft.text, text)) return typed(text, { isOwn: true });
  return { ...draft, text, isOwn: true };
}
