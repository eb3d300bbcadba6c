// Has the service read each photo in turn, and puts the pages of one sheet together.

import { addressParts, go, ownAddress } from "../app/address.js";
import { report } from "../app/jobs.js";
import { say } from "../app/language.js";
import { state } from "../app/store.js";
import { sentences } from "../components/words.js";
import { filesIn, RECORD } from "../files/reading.js";
import { isFault, PageError, Refused } from "../server/failures.js";
import * as paper from "../server/paper.js";
import { missingPages } from "./cells.js";
import { whyUnusable } from "./fitting.js";
import { changePaper, changePhoto, leagueKey, photoWithId, removePhoto } from "./state.js";

/** @import { PhotoReading } from "#api" */
/** @import { AddressParts } from "../app/address.js" */
/** @import { FileSource } from "../files/reading.js" */
/** @import { Part, Photo } from "./state.js" */

const PHOTO = /^[^.].*\.(jpe?g|png|pdf|heic|heif|webp)$/i;
const MOST_PAGES = 500; // of one scan

let lastId = 0;
let isReading = false;

/** @param {{ name: string }[]} files A stray file among photos is listed as one that can't be read. */
export const areMostlyPhotos = (files) =>
  2 * files.filter(({ name }) => PHOTO.test(name)).length > files.length;

/** @param {FileSource[]} sources A folder's logs are listed too, so that none is skipped unseen. */
async function listFiles(sources) {
  const pattern = new RegExp(`${PHOTO.source}|${RECORD.source}`, "i");
  return (await Promise.all(sources.map((source) => filesIn(source, pattern)))).flat();
}

/** @param {FileSource[]} sources Like `areMostlyPhotos`, but it looks into folders too. */
export const holdMostlyPhotos = (sources) => listFiles(sources).then(areMostlyPhotos, () => false);

/** @param {number} [photo] The address of one photo's screen, or else of the list. */
export const paperLink = (photo) => ownAddress("paper", { ...addressParts(), photo });

/** @type {(name: string, part: Part) => Photo} */
const newPhoto = (name, part) => ({
  ...{ id: ++lastId, name, parts: [part], status: "waiting" },
  ...{ note: "", canRetry: false, reading: null, checked: {} },
});

/** @param {FileSource[]} sources */
export async function addPhotos(sources) {
  const files = await listFiles(sources);
  if (files.length === 0) return report(new PageError(say("That folder has no photos."), ""));
  files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const added = files.map(({ name, file }) => newPhoto(name, { file, page: 0, pages: 0 }));
  changePaper({ photos: [...state.paper.photos, ...added] });
  await readWaiting();
  // One photo, as from a phone's camera, opens at once.
  const isOnList = state.visit.page === "paper" && !addressParts()["photo"];
  const only = added.length === 1 ? photoWithId(added[0].id) : undefined;
  if (isOnList && only?.status === "read" && !whyUnusable(only)) go(paperLink(only.id));
}

/**
 * Goes to the page for paper from another page, and reads the photos there.
 * @type {(sources: FileSource[], destination?: AddressParts) => Promise<void>}
 */
export function openPhotos(sources, destination) {
  go(ownAddress("paper", destination));
  return addPhotos(sources);
}

/** @param {number} id */
export function readAgain(id) {
  changePhoto(id, { status: "waiting" });
  return readWaiting();
}

/** Photos wait while the league is being fetched, as its key may be needed to read them. */
export async function readWaiting() {
  if (isReading) return;
  isReading = true;
  try {
    for (;;) {
      await state.paper.arrival;
      const next = state.paper.photos.find(({ status }) => status === "waiting");
      if (!next) return;
      await readOne(next);
    }
  } finally {
    isReading = false;
  }
}

/** @param {Photo} photo */
async function readOne(photo) {
  try {
    const files = [...new Set(photo.parts.map(({ file }) => file))];
    const reading = await paper.read(files, pageNumbers(files, photo.parts), leagueKey());
    if (photoWithId(photo.id)) take(photo, reading);
  } catch (error) {
    if (!(error instanceof PageError)) throw error;
    const pages =
      isFault(error, "photo_of_several_sheets", "photo_page_unreadable") &&
      error.faults[0].params["pages"];
    if (typeof pages === "number" && pages <= MOST_PAGES && photo.parts.length === 1)
      return splitIntoPages(photo, pages);
    const { heading, advice, canRetry } = error.shown;
    const note = error instanceof Refused ? advice : sentences(heading, advice);
    changePhoto(photo.id, { status: "failed", note, canRetry });
  }
}

/** @type {(files: File[], parts: Part[]) => number[]} Empty if every file is wanted whole. */
function pageNumbers(files, parts) {
  if (parts.every(({ page }) => page === 0)) return [];
  const counts = files.map((file) => parts.find((part) => part.file === file)?.pages || 1);
  const before = (/** @type {File} */ file) =>
    counts.slice(0, files.indexOf(file)).reduce((a, b) => a + b, 0);
  return parts.map(({ file, page }) => before(file) + (page || 1));
}

/** @type {(photo: Photo, pages: number) => void} A scan of a whole round has a sheet on each page. */
function splitIntoPages({ id, name, parts: [{ file }] }, pages) {
  const split = Array.from({ length: pages }, (_, index) =>
    newPhoto(say("{name}, page {number}", { name, number: index + 1 }), {
      file,
      page: index + 1,
      pages,
    }),
  );
  changePaper({ photos: state.paper.photos.flatMap((photo) => (photo.id === id ? split : photo)) });
}

/** @type {(photo: Photo, reading: PhotoReading) => void} */
function take(photo, reading) {
  const earlier = state.paper.photos.find(
    ({ status, reading: other }) =>
      status === "read" &&
      other?.sheet.code === reading.sheet.code &&
      reading.pictures.every(({ page }) => missingPages(other).includes(page)),
  );
  if (!earlier) return changePhoto(photo.id, { status: "read", reading });
  // The pages are read again together, so that the totals can check all the rows.
  removePhoto(photo.id);
  changePhoto(earlier.id, { status: "waiting", parts: [...earlier.parts, ...photo.parts] });
}
