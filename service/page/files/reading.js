// Reads dropped or chosen files at once, as a browser's `File` fails if the file on disk changes.

import { say } from "../app/language.js";
import { PageError, refusedAs } from "../server/failures.js";
import * as routes from "../server/routes.js";
import { newDraft, withPlainLineEnds } from "./drafts.js";
import { spellingOf } from "./spelling.js";

/** @import { Sending } from "../server/routes.js" */
/** @import { Draft } from "./drafts.js" */

/** @typedef {File | FileSystemEntry} FileSource */

export const RECORD = /^[^.~].*\.(txt|log|csv|tsv|xlsx|ods|xls|json)$/i; // not Excel's ~$ lock files
const MOST_BYTES = 2 * 2 ** 20; // the service's limit for one file

export const TOO_LARGE = say("It is over 2 MiB, which is more than any log or sheet.");

/** @param {string} name */
export const hasRecordName = (name) => RECORD.test(name);

/** @param {Draft} file */
export const isTooLarge = ({ original }) => original?.isTooLarge === true;

/**
 * Call this during the drop event, as the browser empties the `DataTransfer` afterwards.
 * @type {(drop: DataTransfer) => FileSource[]}
 */
export const droppedFiles = (drop) =>
  [...drop.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/**
 * Lists a single file, or a folder's files whose names match, each named by its path in the folder.
 * @type {(source: FileSource, pattern?: RegExp) => Promise<{ name: string, file: File }[]>}
 */
export async function filesIn(source, pattern = RECORD) {
  if (source instanceof File) return [{ name: source.name, file: source }];
  if (source.isDirectory) {
    const entries = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (source));
    // Skip hidden folders, whose names start with a dot.
    const wanted = entries.filter(({ name, isFile }) => (isFile ? pattern : /^[^.]/).test(name));
    return (await Promise.all(wanted.map((entry) => filesIn(entry, pattern)))).flat();
  }
  const entry = /** @type {FileSystemFileEntry} */ (source);
  const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
  return [{ name: entry.fullPath.split("/").slice(2).join("/"), file }];
}

/**
 * Picks the logs and sheets from a chosen folder, and names them as if the folder had been dropped.
 * @param {File[]} files
 */
export const folderFiles = (files) =>
  files
    .filter((file) => RECORD.test(file.name) && !file.webkitRelativePath.includes("/."))
    .map((file) => new File([file], file.webkitRelativePath.replace(/^[^/]*\//, "")));

/** @param {string} name */
function unreadable(name) {
  const advice = say("It may have been moved or changed, or be open elsewhere. Choose it again.");
  throw new PageError(say("{file} can’t be read.", { file: name }), advice);
}

/**
 * Reads the files into drafts, sorted by name. The drafts have bytes but no text yet.
 * @param {FileSource[]} sources
 */
export async function readFiles(sources) {
  const lists = sources.map((source) => filesIn(source).catch(() => unreadable(source.name) ?? []));
  const files = (await Promise.all(lists)).flat();
  if (files.length === 0) {
    const advice = say("Their names end in .txt, .log, .csv, .tsv, .xlsx, .ods, .xls or .json.");
    throw new PageError(say("That folder has no logs or sheets."), advice);
  }
  files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return Promise.all(
    files.map(async ({ name, file }) => {
      const isTooLarge = file.size > MOST_BYTES;
      const content = isTooLarge
        ? []
        : await file.arrayBuffer().catch(() => unreadable(name) ?? []);
      return newDraft("", {
        name,
        original: { bytes: new Uint8Array(content), text: "", isTooLarge },
      });
    }),
  );
}

/**
 * Has the service extract a file's text, as a browser can't read workbooks or older encodings.
 * @type {(file: Draft, sending: Sending, charset?: string | null) => Promise<Draft>}
 */
export async function withText(file, sending, charset) {
  if (!file.original || file.original.text || file.text) return file;
  const [{ bytes }, heading] = [file.original, say("{file} can’t be opened.", { file: file.name })];
  if (isTooLarge(file)) throw new PageError(heading, TOO_LARGE);
  const body = new Blob([bytes], { type: charset ? `text/plain; charset=${charset}` : "" });
  const decoded = await routes.text(body, sending).catch(refusedAs(heading));
  const text = withPlainLineEnds(decoded.text);
  const [original, { encodings }] = [{ bytes, text: charset ? null : text }, decoded];
  return { ...file, text, spelling: spellingOf(bytes, decoded), original, encodings };
}
