// A text is saved as its file was written: the same line ends, encoding, mark and name.

import { sayIn } from "../language.js";
import { contentOf } from "../state/drafts.js";

/**
 * @import { FileText } from "#api"
 * @import { Draft, Spelling } from "../state/drafts.js"
 * @typedef {"log" | "sheet" | "json"} Kind
 */

const MARK = "\ufeff";
const WORKBOOKS = ["xlsx", "ods", "xls"];
const FITTING = { log: /\.(txt|log)$/i, sheet: /\.(csv|tsv|txt)$/i, json: /\.(json|txt)$/i };

/** @param {string} text */
const isAscii = (text) => /^\p{ASCII}*$/u.test(text);

/** @type {(bytes: Uint8Array) => Omit<Spelling, "lineEnd">} */
function encodingOf(bytes) {
  if (bytes[0] >= 0xfe && bytes[1] >= 0xfe) return { encoding: "utf-16", hasMark: true };
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return { encoding: isAscii(text) ? "ascii" : "utf-8", hasMark: text.startsWith(MARK) };
  } catch {
    return { encoding: "other", hasMark: false };
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {FileText} read
 * @returns {Spelling | null}
 */
export function spellingOf(bytes, { format, text }) {
  if (WORKBOOKS.includes(format)) return null;
  const ends = text.match(/\r\n?|\n/g) ?? [];
  /** @param {string} end */
  const count = (end) => ends.filter((one) => one === end).length;
  const [lineEnd] = ["\n", "\r\n", "\r"].sort((one, other) => count(other) - count(one));
  return { ...encodingOf(bytes), lineEnd };
}

/**
 * @param {string} text
 * @param {string} [format] As the service read it, where it has.
 * @returns {Kind}
 */
function kindOf(text, format) {
  if (format) return format === "log" || format === "json" ? format : "sheet";
  if (/^\s*[{[]/.test(text)) return "json";
  const lines = text.split("\n").filter((line) => /^\s*[^\s#]/.test(line));
  // A log's commas come after a colon, or after a trick's number.
  const rows = lines.filter((line) => /^(?!\s*\d+[.)]\s)[^:：]*[,;\t]/.test(line));
  return rows.length * 2 > lines.length ? "sheet" : "log";
}

/** @type {(draft: Draft, kind: Kind) => string} */
function nameFor({ name, text }, kind) {
  const own = name.slice(name.lastIndexOf("/") + 1);
  if (FITTING[kind].test(own)) return own;
  const ending = { log: "txt", json: "json", sheet: text.includes("\t") ? "tsv" : "csv" }[kind];
  const stem = own.replace(/\.[a-z]+$/i, "") || sayIn("file name", "game");
  return `${stem}.${ending}`;
}

/** @type {(draft: Draft, kind: Kind) => BlobPart} */
function contentFor(draft, kind) {
  const { spelling } = draft;
  const sent = contentOf(draft);
  if (spelling && typeof sent !== "string") return sent;
  const text = draft.text.replaceAll("\n", spelling?.lineEnd ?? "\n");
  if (spelling?.encoding === "utf-16") {
    return Uint16Array.from((MARK + text).split(""), (unit) => unit.charCodeAt(0));
  }
  // A browser can write only Unicode, and Excel needs the mark to know that a sheet is that.
  const isAsItWas =
    spelling?.encoding === "utf-8" || (spelling?.encoding === "ascii" && isAscii(text));
  return spelling?.hasMark || (kind === "sheet" && !isAsItWas) ? MARK + text : text;
}

/**
 * @param {Draft} draft
 * @param {string} [format] As the service read it, where it has.
 */
export function asFile(draft, format) {
  const kind = kindOf(draft.text, format);
  return new File([contentFor(draft, kind)], nameFor(draft, kind));
}
