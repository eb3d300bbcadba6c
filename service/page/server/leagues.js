// The routes of a league, with the types of their answers.

import { call } from "./calls.js";
import { isFault } from "./failures.js";

/** @import { Career, Comparison, Decision, DecisionList, DecisionRequest, Differences, HandList, History, KeptLeague, KeptVerdict, KeyRequest, LeagueChange, MadeLeague, MatchChange, MatchList, NewKey, NewLeague, QrCode, TableKey, TableKeyList, Versions } from "#api" */
/** @import { Query, Request } from "./calls.js" */

/**
 * @typedef {{ id: string, key: string | null }} Access A league's id, and the user's key to it.
 */

const WHOLE_LEAGUE_SECONDS = 300;
const HANDS_SECONDS = 10;

/** @type {(access: Access, path: string, request?: Request) => ReturnType<call>} */
export const at = ({ id, key }, path, request) =>
  call(`v1/leagues/${id || "-"}${path}`, { ...request, leagueKey: key });

/** @type {(access: Access, path: string, request?: Request) => Promise<any>} */
const json = async (access, path, request) => (await at(access, path, request)).json();

/** @param {string} name */
export const matchPath = (name) => `/matches/${encodeURIComponent(name)}`;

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
export const put = (access, name, body, etag, query) =>
  putAt(access, matchPath(name), body, etag, query);

/** @type {(access: Access, path: string, body: BodyInit, etag: string | null, query?: Query) => ReturnType<call>} */
function putAt(access, path, body, etag, query) {
  /** @type {Record<string, string>} */
  const headers = etag ? { "If-Match": etag } : { "If-None-Match": "*" };
  return at(access, path, { method: "PUT", body, headers, query: { detail: "summary", ...query } });
}

/** @type {(access: Access, name: string, place: number, hand: object, etag: string | null) => ReturnType<call>} */
export const putHand = (access, name, place, hand, etag) =>
  putAt(access, `${matchPath(name)}/hands/${place}`, JSON.stringify(hand), etag);

/** @type {(access: Access, name: string, hands: object, etag: string | null) => ReturnType<call>} */
export const putHands = (access, name, hands, etag) =>
  putAt(access, `${matchPath(name)}/hands`, JSON.stringify(hands), etag);

/** @type {(access: Access, name: string) => Promise<HandList | null>} Null if it hasn't begun. */
export const handsOrNull = (access, name) =>
  json(access, `${matchPath(name)}/hands`, { seconds: HANDS_SECONDS }).catch((error) =>
    isFault(error, "match_not_in_league") ? null : Promise.reject(error),
  );

/** @type {(access: Access, name: string) => Promise<{ record: Record<string, any>, etag: string }>} */
export async function record(access, name) {
  const answer = await at(access, `${matchPath(name)}/record`);
  return { record: answer.json(), etag: answer.headers.get("ETag") ?? "" };
}

/** @type {(access: Access, body: string) => Promise<KeptVerdict>} Judges a record, and stores nothing. */
export async function check({ key }, body) {
  const query = { store: "false", detail: "summary" };
  return (await call("v1/verdicts", { body, query, leagueKey: key })).json();
}

/** @type {(access: Access, name: string, totals: object) => Promise<unknown>} */
export const confirm = (access, name, totals) =>
  json(access, `${matchPath(name)}/confirmation`, { body: JSON.stringify({ totals }) });

/** @type {(access: Access, name: string) => Promise<DecisionList>} */
export const decisions = (access, name) => json(access, `${matchPath(name)}/decisions`);

/** @type {(access: Access, name: string, decision: DecisionRequest) => Promise<Decision>} */
export const decide = (access, name, decision) =>
  json(access, `${matchPath(name)}/decisions`, { body: JSON.stringify(decision) });

/** @type {(access: Access, name: string, id: string) => Promise<DecisionList>} */
export const takeBack = (access, name, id) =>
  json(access, `${matchPath(name)}/decisions/${id}`, { method: "DELETE" });

/** @type {(access: Access, body: BodyInit, answers?: string[], replaces?: string) => Promise<Comparison>} */
export const compare = (access, body, answers, replaces) =>
  json(access, "/comparisons", { body, query: { answer: answers, replaces } });

/** @type {(access: Access, name: string, version: number) => Promise<Differences>} */
export const compareVersion = (access, name, version) =>
  json(access, `${matchPath(name)}/versions/${version}/changes`);

/** @type {(access: Access) => Promise<TableKeyList>} */
export const tableKeys = (access) => json(access, "/keys");

/** @type {(access: Access, name: string, players: string[]) => Promise<TableKey>} */
export const setTablePlayers = (access, name, players) =>
  json(access, `/keys/${encodeURIComponent(name)}`, {
    method: "PATCH",
    body: JSON.stringify({ players }),
  });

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
