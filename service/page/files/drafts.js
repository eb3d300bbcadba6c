// A draft is the editor's text, with what is needed to send it and to save it in its original form.

/** @import { FileText } from "#api" */

/**
 * @typedef {object} Draft
 * @property {string} id Part of its storage key. A draft with a new id leaves the old text stored.
 * @property {string} text Its lines end in \n alone, as in a text box.
 * @property {boolean} isOwn Whether it has the user's typing or repairs in it.
 * @property {number | null} match The number of the chosen match, if the text has several.
 * @property {string} name The name of its file, or empty.
 * @property {Spelling | null} spelling That file's encoding and line ends, if it was a text file.
 * @property {Original | null} original
 * @property {string[]} [answers] The user's answers about how to read it.
 * @property {FileText["encodings"]} [encodings] Those that its file may have, the one in use first.
 * @property {{ game: string, options: string, players?: string, figures?: string | null }} [rules]
 *   Those that came with the text, from a link or a league. They replace the user's own.
 *
 * @typedef {object} Spelling
 * @property {"utf-8" | "utf-16" | "ascii" | "other"} encoding
 * @property {boolean} hasMark Whether the file starts with a byte order mark.
 * @property {string} lineEnd
 *
 * @typedef {object} Original A file as it was read.
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {string | null} text Empty until the file is opened in the editor. Null if it was read
 *   in a chosen encoding, as the service might then read the bytes differently.
 * @property {boolean} [isTooLarge] If true, the bytes weren't read.
 */

export const A_FEW_WORDS = 20; // in characters; an edit that loses more is a large deletion

export const newId = () => Math.random().toString(36).slice(2);

/** @param {string} text */
export const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");

/** @type {(text: string, fields?: Partial<Draft>) => Draft} */
export const newDraft = (text, fields) => ({
  id: newId(),
  text: withPlainLineEnds(text),
  isOwn: false,
  match: null,
  name: "",
  spelling: null,
  original: null,
  ...fields,
});

/**
 * Returns what to send: an unchanged file's bytes, as a workbook holds more than its text.
 * @param {Draft} draft
 */
export const contentOf = ({ text, original }) => (original?.text === text ? original.bytes : text);

/** @type {(earlier: string[] | undefined, later: string[]) => string[]} One for each question. */
export const withAnswers = (earlier, later) =>
  [
    ...new Map([...(earlier ?? []), ...later].map((text) => [text.split(":")[0], text])).values(),
  ].sort();

/**
 * Storage takes only text, so each byte is stored as a character. An edited file needs no bytes.
 * @param {Draft} draft
 */
export function packDraft(draft) {
  const { original, encodings, isOwn } = draft;
  const mayBeReadAgain = encodings && !isOwn; // in another encoding
  if (!original || !(original.text === draft.text || mayBeReadAgain))
    return { ...draft, original: null };
  const bytes = Array.from(original.bytes, (byte) => String.fromCharCode(byte)).join("");
  return { ...draft, original: { text: original.text, bytes } };
}

/** @type {(stored: any) => Draft} */
export function unpackDraft(stored) {
  if (!stored.original) return stored;
  const bytes = Uint8Array.from(String(stored.original.bytes), (char) => char.charCodeAt(0));
  return { ...stored, original: { ...stored.original, bytes } };
}

/**
 * Counts the items that two lists share at the start (`head`) and at the end (`tail`).
 * @type {(old: ArrayLike<unknown>, current: ArrayLike<unknown>) => { head: number, tail: number }}
 */
export function sharedEnds(old, current) {
  const most = Math.min(old.length, current.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === current[head]) head++;
  while (head + tail < most && old[old.length - 1 - tail] === current[current.length - 1 - tail])
    tail++;
  return { head, tail };
}

/**
 * Returns the length of the part of the old text that an edit has removed or replaced.
 * @type {(old: string, text: string) => number}
 */
export function lostLength(old, text) {
  const { head, tail } = sharedEnds(old, text);
  return old.length - head - tail;
}

/** @type {(old: string, text: string) => boolean} Whether most of the lines are unchanged. */
function isAVersionOf(old, text) {
  const oldLines = new Set(old.split("\n"));
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.filter((line) => oldLines.has(line)).length * 2 > lines.length;
}

/**
 * Returns the edited draft, or a new draft if the edit has replaced most of the text.
 * @type {(draft: Draft, text: string) => Draft}
 */
export function editedDraft(draft, text) {
  const losesMost = lostLength(draft.text, text) > Math.max(draft.text.length / 2, A_FEW_WORDS);
  if (losesMost && !isAVersionOf(draft.text, text)) return newDraft(text, { isOwn: true });
  return { ...draft, text, isOwn: true };
}
