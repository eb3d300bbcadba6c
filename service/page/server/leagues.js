// The routes of a league, with the types of their answers.

import { call } from "./calls.js";

/**
 * @import { Career, Comparison, History, KeptLeague, KeptVerdict, KeyRequest, LeagueChange, MadeLeague,
 *   MatchChange, MatchList, NewKey, NewLeague, QrCode, Versions } from "#api"
 * @import { Query, Request } from "./calls.js"
 * @typedef {{ id: string, key: string | null }} Door A league, and any key to it.
 */

const WHOLE_LEAGUE_SECONDS = 300;

/** @type {(door: Door, path: string, request?: Request) => ReturnType<call>} */
export const at = ({ id, key }, path, request) =>
  call(`v1/leagues/${id || "-"}${path}`, { ...request, leagueKey: key });

/** @type {(door: Door, path: string, request?: Request) => Promise<any>} */
const json = async (door, path, request) => (await at(door, path, request)).json();

/** @param {string} name */
const ofMatch = (name) => `/matches/${encodeURIComponent(name)}`;

/** @type {(from: NewLeague | File) => Promise<MadeLeague>} */
export async function create(from) {
  const body = from instanceof File ? from : JSON.stringify(from);
  return (await call("v1/leagues", { body, seconds: WHOLE_LEAGUE_SECONDS })).json();
}

/** @type {(door: Door) => Promise<KeptLeague & { etag: string }>} */
export async function league(door) {
  const answer = await at(door, "");
  return { ...answer.json(), etag: answer.headers.get("ETag") };
}

/** @type {(door: Door, change: LeagueChange, etag: string) => Promise<KeptLeague>} */
export const changeLeague = (door, change, etag) =>
  json(door, "", { method: "PATCH", body: JSON.stringify(change), headers: { "If-Match": etag } });

/** @type {(door: Door, wanted: KeyRequest) => Promise<NewKey>} */
export const newKey = (door, wanted) => json(door, "/keys", { body: JSON.stringify(wanted) });

/** @type {(door: Door, text: string) => Promise<QrCode>} */
export const qrCode = (door, text) => json(door, "/qr-codes", { body: JSON.stringify({ text }) });

/** @type {(door: Door, withdrawn: boolean) => Promise<MatchList>} */
export const matches = (door, withdrawn) =>
  json(door, "/matches", { query: { withdrawn: withdrawn ? "true" : null } });

/** @type {(door: Door, name: string, query: Query, signal?: AbortSignal) => Promise<KeptVerdict>} */
export const match = (door, name, query, signal) => json(door, ofMatch(name), { query, signal });

/**
 * @param {Door} door
 * @param {string} name
 * @param {BodyInit} body
 * @param {string | null} etag Of the version to replace. With none, the name must be new.
 * @param {Query} [query]
 */
export function put(door, name, body, etag, query) {
  /** @type {Record<string, string>} */
  const headers = etag ? { "If-Match": etag } : { "If-None-Match": "*" };
  return at(door, ofMatch(name), {
    method: "PUT",
    body,
    headers,
    query: { detail: "summary", ...query },
  });
}

/** @type {(door: Door, body: BodyInit) => Promise<Comparison>} */
export const compare = (door, body) => json(door, "/comparisons", { body });

/** @type {(door: Door, name: string, change: MatchChange) => Promise<unknown>} */
export const changeMatch = (door, name, change) =>
  json(door, ofMatch(name), { method: "PATCH", body: JSON.stringify(change) });

/** @type {(door: Door, name: string) => Promise<Versions & { etag: string }>} */
export async function versions(door, name) {
  const answer = await at(door, `${ofMatch(name)}/versions`);
  return { ...answer.json(), etag: answer.headers.get("ETag") };
}

/** @type {(door: Door, name: string, version: number) => Promise<ArrayBuffer>} */
export const file = async (door, name, version) =>
  (await at(door, `${ofMatch(name)}/versions/${version}`)).content;

/** @type {(door: Door, name: string) => Promise<Career>} */
export const player = (door, name) => json(door, `/players/${encodeURIComponent(name)}`);

/** @type {(door: Door) => Promise<History>} */
export const history = (door) => json(door, "/history");

/** @type {(door: Door) => Promise<ArrayBuffer>} */
export const exported = async (door) =>
  (await at(door, "/export", { seconds: WHOLE_LEAGUE_SECONDS })).content;

/**
 * The ETag that a match has now, even if it can't be read. Null if there is none to be seen.
 * @type {(door: Door, name: string) => Promise<string | null>}
 */
export const etagOf = (door, name) =>
  at(door, ofMatch(name), { query: { detail: "summary" } }).then(
    ({ headers }) => headers.get("ETag"),
    (error) => {
      if (error.status === 404 || error.headers?.has("ETag")) return error.headers.get("ETag");
      throw error;
    },
  );
