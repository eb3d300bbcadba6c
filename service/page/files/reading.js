// Files and folders that were dropped or chosen, read at once: a browser's `File` fails as soon
// as the one on disk changes.

import { say } from "../language.js";
import { Trouble } from "../server/failures.js";
import { typed } from "../state/drafts.js";

/** @typedef {File | FileSystemEntry} Given */

const RECORD = /^[^.~].*\.(txt|log|csv|tsv|xlsx|ods|xls|json)$/i; // not Excel's ~$ lock files
const MOST_BYTES = 2 * 2 ** 20; // that the service takes in one file

export const TOO_LARGE = say("It is over 2 MiB, which is more than any log or sheet.");

/** @param {import("../state/drafts.js").Draft} file */
export const isTooLarge = ({ original }) => original?.isTooLarge === true;

/**
 * To be called during the drop, as the browser empties it afterwards.
 * @param {DataTransfer} drop
 * @returns {Given[]}
 */
export const givenIn = (drop) =>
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
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

/**
 * A file, or the logs and sheets in a folder, each named by its path within that.
 * @param {Given} given
 * @returns {Promise<{ name: string, file: File }[]>}
 */
async function filesIn(given) {
  if (given instanceof File) return [{ name: given.name, file: given }];
  if (given.isDirectory) {
    const entries = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (given));
    const wanted = entries.filter(({ name, isFile }) => (isFile ? RECORD : /^[^.]/).test(name));
    return (await Promise.all(wanted.map(filesIn))).flat();
  }
  const entry = /** @type {FileSystemFileEntry} */ (given);
  const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
  return [{ name: entry.fullPath.split("/").slice(2).join("/"), file }];
}

/**
 * The logs and sheets in a folder that was chosen, named as if it had been dropped.
 * @param {File[]} files
 */
export const chosenIn = (files) =>
  files
    .filter((file) => RECORD.test(file.name) && !file.webkitRelativePath.includes("/."))
    .map((file) => new File([file], file.webkitRelativePath.replace(/^[^/]*\//, "")));

/** @param {string} name */
function unreadable(name) {
  const advice = say("It may have been moved or changed, or be open elsewhere. Choose it again.");
  throw new Trouble(say("{file} can’t be read.", { file: name }), advice);
}

/**
 * Drafts with no text yet, in order of name.
 * @param {Given[]} given
 */
export async function readFiles(given) {
  const lists = given.map((one) => filesIn(one).catch(() => unreadable(one.name) ?? []));
  const found = (await Promise.all(lists)).flat();
  if (found.length === 0) {
    const advice = say("Their names end in .txt, .log, .csv, .tsv, .xlsx, .ods, .xls or .json.");
    throw new Trouble(say("That folder has no logs or sheets."), advice);
  }
  found.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  return Promise.all(
    found.map(async ({ name, file }) => {
      const isTooLarge = file.size > MOST_BYTES;
      const content = isTooLarge
        ? []
        : await file.arrayBuffer().catch(() => unreadable(name) ?? []);
      return typed("", {
        name,
        original: { bytes: new Uint8Array(content), text: "", isTooLarge },
      });
    }),
  );
}
