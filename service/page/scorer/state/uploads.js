// Tracks each match's upload to its league. This is stored apart, so that Undo doesn't affect it.

import { load, save } from "../../storage/format.js";
import { keys, remove } from "../../storage/storage.js";

/** @import { Shared } from "../league/merging.js" */

/**
 * @typedef {object} Upload
 * @property {string} id The league's id.
 * @property {string} name The match's name in the league.
 * @property {string} key
 * @property {string} saved The players and hands that this phone and the league last agreed on.
 * @property {string} wanted The players and hands that the league should have.
 * @property {string} sent The same, as they were sent in a write that has had no response.
 * @property {boolean} [hasNewRules] Whether this phone's house rules are still to be saved.
 * @property {string} [sentRules] The house rules in the last write, until its answer is taken.
 * @property {{ message: string } | null} refusal Why the league refused the last request.
 * @property {{ over: number | "whole", theirs: Shared, isBeingEntered: boolean } | null} [conflict]
 *   The index of a hand that the league has otherwise, or that this phone is still entering.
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
  upload !== null && (upload.sent !== "" || upload.wanted !== upload.saved || !!upload.hasNewRules);

/** @param {string} matchId A table's key may not award scores, give points or change the rules. */
export const hasTableKey = (matchId) => uploadOf(matchId)?.key.startsWith("table") ?? false;

export const leagueMatchIds = () => [
  ...unstored.keys(),
  ...keys("localStorage", UPLOAD).map((key) => key.slice(UPLOAD.length)),
];
