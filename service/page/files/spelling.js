// Turns a draft into a file with the line ends, encoding, byte order mark and name of its original.

import { sayIn } from "../app/language.js";
import { contentOf } from "./drafts.js";

/** @import { FileText } from "#api" */
/** @import { Draft, Spelling } from "./drafts.js" */

/**
 * @typedef {"log" | "sheet" | "json"} Kind
 */

const BOM = "\ufeff";
const WORKBOOKS = ["xlsx", "ods", "xls"];
const EXTENSIONS = { log: /\.(txt|log)$/i, sheet: /\.(csv|tsv|txt)$/i, json: /\.(json|txt)$/i };

/** @param {string} text */
const isAscii = (text) => /^\p{ASCII}*$/u.test(text);

/** @type {(bytes: Uint8Array) => Omit<Spelling, "lineEnd">} */
function encodingOf(bytes) {
  // A UTF-16 file starts with the bytes FE FF or FF FE.
  if (bytes[0] >= 0xfe && bytes[1] >= 0xfe) return { encoding: "utf-16", hasMark: true };
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return { encoding: isAscii(text) ? "ascii" : "utf-8", hasMark: text.startsWith(BOM) };
  } catch {
    return { encoding: "other", hasMark: false };
  }
}

/** @type {(bytes: Uint8Array, decoded: FileText) => Spelling | null} */
export function spellingOf(bytes, { format, text }) {
  if (WORKBOOKS.includes(format)) return null;
  const ends = text.match(/\r\n?|\n/g) ?? [];
  /** @param {string} end */
  const count = (end) => ends.filter((ending) => ending === end).length;
  const [lineEnd] = ["\n", "\r\n", "\r"].sort((a, b) => count(b) - count(a));
  return { ...encodingOf(bytes), lineEnd };
}

/** @type {(text: string, format?: string) => Kind} Guesses if the service gave no format. */
export function kindOf(text, format) {
  if (format) return format === "log" || format === "json" ? format : "sheet";
  if (/^\s*[{[]/.test(text)) return "json";
  const lines = text.split("\n").filter((line) => /^\s*[^\s#]/.test(line));
  // A log's commas come after a colon, or after a trick's number.
  const rows = lines.filter((line) => /^(?!\s*\d+[.)]\s)[^:：]*[,;\t]/.test(line));
  return rows.length * 2 > lines.length ? "sheet" : "log";
}

/** @type {(draft: Draft, kind: Kind) => string} */
function nameFor({ name, text }, kind) {
  const baseName = name.slice(name.lastIndexOf("/") + 1);
  if (EXTENSIONS[kind].test(baseName)) return baseName;
  const ending = { log: "txt", json: "json", sheet: text.includes("\t") ? "tsv" : "csv" }[kind];
  const stem = baseName.replace(/\.[a-z]+$/i, "") || sayIn("file name", "game");
  return `${stem}.${ending}`;
}

/** @type {(draft: Draft, kind: Kind) => BlobPart} */
function contentFor(draft, kind) {
  const { spelling } = draft;
  const content = contentOf(draft);
  if (spelling && typeof content !== "string") return content;
  const text = draft.text.replaceAll("\n", spelling?.lineEnd ?? "\n");
  if (spelling?.encoding === "utf-16") {
    return Uint16Array.from((BOM + text).split(""), (unit) => unit.charCodeAt(0));
  }
  // A browser can write only Unicode, and Excel needs a byte order mark to read a sheet as Unicode.
  const keepsEncoding =
    spelling?.encoding === "utf-8" || (spelling?.encoding === "ascii" && isAscii(text));
  return spelling?.hasMark || (kind === "sheet" && !keepsEncoding) ? BOM + text : text;
}

/** @type {(draft: Draft, format?: string) => File} */
export function asFile(draft, format) {
  const kind = kindOf(draft.text, format);
  return new File([contentFor(draft, kind)], nameFor(draft, kind));
}
