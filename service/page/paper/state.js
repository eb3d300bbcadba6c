// The photos that are being read or checked. Only this tab has them, until they are confirmed.

import { change, state } from "../app/store.js";

/** @import { KeptLeague, PhotoReading } from "#api" */
/** @import { Access } from "../server/leagues.js" */

/**
 * @typedef {number | boolean | string | null} Value A string is what somebody is typing.
 * @typedef {{ file: File, page: number, pages: number }} Part One page, of a file with so many.
 *
 * @typedef {object} Photo All that is known of one sheet, which may have several pages.
 * @property {number} id
 * @property {string} name The file's.
 * @property {Part[]} parts
 * @property {"waiting" | "failed" | "read" | "confirmed"} status
 * @property {string} note Why it failed, or what became of it.
 * @property {boolean} canRetry
 * @property {PhotoReading | null} reading
 * @property {Record<string, Value>} checked What a person has said is in a box, by `keyOf`.
 *
 * @typedef {object} Destination The league that confirmed sheets are saved to.
 * @property {Access} access
 * @property {KeptLeague} league
 * @property {string | null} match The only match that a table's key may write.
 *
 * @typedef {object} PaperState
 * @property {Photo[]} photos
 * @property {Destination | null | undefined} destination Undefined until it has been fetched.
 * @property {Promise<void> | null} arrival Resolves once the destination has been fetched.
 * @property {string} game The game that is chosen for printing.
 * @property {string[]} objections Why the sheet on the screen can't be confirmed yet.
 */

/** @param {Partial<PaperState>} parts */
export const changePaper = (parts) => change({ paper: { ...state.paper, ...parts } });

/** @param {number} id */
export const photoWithId = (id) => state.paper.photos.find((photo) => photo.id === id);

/** @type {(id: number, parts: Partial<Photo>) => void} */
export const changePhoto = (id, parts) =>
  changePaper({
    photos: state.paper.photos.map((photo) => (photo.id === id ? { ...photo, ...parts } : photo)),
  });

/** @param {number} id */
export const removePhoto = (id) =>
  changePaper({ photos: state.paper.photos.filter((photo) => photo.id !== id) });

export const leagueKey = () => state.paper.destination?.access.key;
