// How far each match has been saved to its league. It is no part of the match, so Undo leaves it.

import { load, save } from "../../state/format.js";
import { keys, remove } from "../../state/storage.js";

/**
 * @typedef {object} Post
 * @property {string} id The league's.
 * @property {string} name The match's, there.
 * @property {string} key
 * @property {string | null} etag
 * @property {string} saved The record that the league has.
 * @property {string} wanted The one that it should have.
 * @property {string} sent One whose answer never came.
 * @property {string} [rules] The options that the league scored it by, as JSON.
 * @property {boolean} [isOvertaken] Whether the league has since taken another version, or none.
 * @property {{ message: string, isRival: boolean, language: string } | null} refusal
 */

const POST = "scorer:post:";

/** @type {Map<string, Post>} Those that the browser wouldn't store. */
const unkept = new Map();

/** @type {(matchId: string | undefined) => Post | null} */
export const postOf = (matchId = "") => unkept.get(matchId) ?? load(POST + matchId);

/** @type {(matchId: string, parts: Partial<Post>) => void} */
export function notePost(matchId, parts) {
  const fresh = {
    id: "",
    name: "",
    key: "",
    etag: null,
    saved: "",
    wanted: "",
    sent: "",
    refusal: null,
  };
  const post = { ...fresh, ...postOf(matchId), ...parts };
  if (save(POST + matchId, post)) unkept.delete(matchId);
  else unkept.set(matchId, post);
}

/** @param {string} matchId */
export const forgetPost = (matchId) =>
  unkept.delete(matchId) || remove("localStorage", POST + matchId);

/** @param {Post | null} post */
export const isBehind = (post) => post !== null && (post.sent !== "" || post.wanted !== post.saved);

/** The ids of the matches that have one. */
export const posted = () => [
  ...unkept.keys(),
  ...keys("localStorage", POST).map((key) => key.slice(POST.length)),
];
