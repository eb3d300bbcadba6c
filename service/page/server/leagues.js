// The routes of a league, with the types of their answers.

import { call } from "./calls.js";

/** @import { Career, Comparison, History, KeptLeague, KeptVerdict, KeyRequest, LeagueChange, MadeLeague, MatchChange, MatchList, NewKey, NewLeague, QrCode, Versions } from "#api" */
/** @import { Query, Request } from "./calls.js" */

/**
 * @typedef {{ id: string, key: string | null }} Access A league's id, and the user's key to it.
 */

const WHOLE_LEAGUE_SECONDS = 300;

/** @type {(access: Access, path: string, request?: Request) => ReturnType<call>} */
export const at = ({ id, key }, path, request) =>
  call(`v1/leagues/${id || "-"}${path}`, { ...request, leagueKey: key });

/** @type {(access: Access, path: string, request?: Request) => Promise<any>} */
const json = async (access, path, request) => (await at(access, path, request)).json();

/** @param {string} name */
const matchPath = (name) => `/matches/${encodeURIComponent(name)}`;

/** @type {(source: NewLeague | File) => Promise<MadeLeague>} */
export async function create(source) {
  const body = source instanceof File ? source : JSON.stringify(source);
  const headers = { "Content-Type": `application/${source instanceof File ? "zip" : "json"}` };
  return (await call("v1/leagues", { body, headers, seconds: WHOLE_LEAGUE_SECONDS })).json();
}

/** @type {(access: Access) => Promise<KeptLeague & { etag: string }>} */
export async function league(access) {
  const answer = await at(access, "");
  return { ...answer.json(), etag: answer.headers.get("ETag") };
}

/** @type {(access: Access, change: LeagueChange, etag: string) => Promise<KeptLeague>} */
export const changeLeague = (access, change, etag) =>
  json(access, "", {
    method: "PATCH",
    body: JSON.stringify(change),
    headers: { "If-Match": etag },
  });

/** @type {(access: Access, request: KeyRequest) => Promise<NewKey>} */
export const newKey = (access, request) => json(access, "/keys", { body: JSON.stringify(request) });

/** @type {(access: Access, text: string) => Promise<QrCode>} */
export const qrCode = (access, text) =>
  json(access, "/qr-codes", { body: JSON.stringify({ text }) });

/** @type {(access: Access, withdrawn: boolean) => Promise<MatchList>} */
export const matches = (access, withdrawn) =>
  json(access, "/matches", { query: { withdrawn: withdrawn ? "true" : null } });

/** @type {(access: Access, name: string, query: Query) => Promise<KeptVerdict>} */
export const match = (access, name, query) => json(access, matchPath(name), { query });

/**
 * @param {Access} access
 * @param {string} name
 * @param {BodyInit} body
 * @param {string | null} etag The ETag of the version to replace, or null if the name must be new.
 * @param {Query} [query]
 */
export function put(access, name, body, etag, query) {
  /** @type {Record<string, string>} */
  const headers = etag ? { "If-Match": etag } : { "If-None-Match": "*" };
  return at(access, matchPath(name), {
    method: "PUT",
    body,
    headers,
    query: { detail: "summary", ...query },
  });
}

/** @type {(access: Access, body: BodyInit, answers?: string[]) => Promise<Comparison>} */
export const compare = (access, body, answers) =>
  json(access, "/comparisons", { body, query: { answer: answers } });

/** @type {(access: Access, name: string, change: MatchChange) => Promise<unknown>} */
export const changeMatch = (access, name, change) =>
  json(access, matchPath(name), { method: "PATCH", body: JSON.stringify(change) });

/** @type {(access: Access, name: string) => Promise<Versions & { etag: string }>} */
export async function versions(access, name) {
  const answer = await at(access, `${matchPath(name)}/versions`);
  return { ...answer.json(), etag: answer.headers.get("ETag") };
}

/** @type {(access: Access, name: string, version: number) => Promise<ArrayBuffer>} */
export const file = async (access, name, version) =>
  (await at(access, `${matchPath(name)}/versions/${version}`)).content;

/** @type {(access: Access, name: string) => Promise<Career>} */
export const player = (access, name) => json(access, `/players/${encodeURIComponent(name)}`);

/** @type {(access: Access) => Promise<History>} */
export const history = (access) => json(access, "/history");

/** @type {(access: Access) => Promise<ArrayBuffer>} */
export const exported = async (access) =>
  (await at(access, "/export", { seconds: WHOLE_LEAGUE_SECONDS })).content;

/**
 * Returns a match's ETag, even if its file is unreadable, or null if the match isn't found.
 * @type {(access: Access, name: string) => Promise<string | null>}
 */
export const etagOf = (access, name) =>
  at(access, matchPath(name), { query: { detail: "summary" } }).then(
    ({ headers }) => headers.get("ETag"),
    (error) => {
      if (error.status === 404 || error.headers?.has("ETag")) return error.headers.get("ETag");
      throw error;
    },
  );
