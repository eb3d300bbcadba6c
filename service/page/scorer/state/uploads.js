// Tracks each match's upload to its league. This is stored apart, so that Undo doesn't affect it.

import { load, save } from "../../storage/format.js";
import { keys, remove } from "../../storage/storage.js";

/**
 * @typedef {object} Upload
 * @property {string} id The league's id.
 * @property {string} name The match's name in the league.
 * @property {string} key
 * @property {string | null} etag
 * @property {string} saved The record that the league has.
 * @property {string} wanted The record that the league should have.
 * @property {string} sent A record that was sent, but has had no response.
 * @property {string} [rules] The options that the league scored the match by, as JSON.
 * @property {boolean} [isOvertaken] Whether the league has replaced or withdrawn this version.
 * @property {{ message: string, isRival: boolean, language: string } | null} refusal
 *   Why the league refused the record. `isRival` means that somebody else has changed the match.
 */

const UPLOAD = "scorer:post:";

/** @type {Map<string, Upload>} The uploads that the browser refused to store. */
const unstored = new Map();

/** @type {(matchId: string | undefined) => Upload | null} */
export const uploadOf = (matchId = "") => unstored.get(matchId) ?? load(UPLOAD + matchId);

/** @type {(matchId: string, changes: Partial<Upload>) => void} */
export function setUpload(matchId, changes) {
  const defaults = {
    id: "",
    name: "",
    key: "",
    etag: null,
    saved: "",
    wanted: "",
    sent: "",
    refusal: null,
  };
  const upload = { ...defaults, ...uploadOf(matchId), ...changes };
  if (save(UPLOAD + matchId, upload)) unstored.delete(matchId);
  else unstored.set(matchId, upload);
}

/** @param {string} matchId */
export const forgetUpload = (matchId) =>
  unstored.delete(matchId) || remove("localStorage", UPLOAD + matchId);

/** @param {Upload | null} upload */
export const isBehind = (upload) =>
  upload !== null && (upload.sent !== "" || upload.wanted !== upload.saved);

export const leagueMatchIds = () => [
  ...unstored.keys(),
  ...keys("localStorage", UPLOAD).map((key) => key.slice(UPLOAD.length)),
];
