// The routes that the page uses, with the types of their answers.

import { sayIn } from "../language.js";
import { contentOf } from "../state/drafts.js";
import { keyOf } from "../state/leagues.js";
import { call } from "./calls.js";
import { isFault } from "./failures.js";
import { key } from "./key.js";

/**
 * @import { BatchResults, FileText, Game, Games, League, Mended, Verdict } from "#api"
 * @import { Draft } from "../state/drafts.js"
 * @import { Work } from "../state/store.js"
 * @import { Query } from "./calls.js"
 * @typedef {{ verdict: Verdict, expires: string | null }} LinkedVerdict
 */

/** @param {Work} work */
const queryFor = ({ draft, game, options, mending }) => ({
  game,
  options: options.trim(),
  match: draft.match,
  ...mending?.directions,
});

/**
 * While a league's file is being corrected, the director's key stands in for the API key.
 * @param {Work} work
 */
const keyFor = ({ mending }) => (mending && keyOf(mending.id)) || undefined;

/** @param {Draft[]} files */
function form(files) {
  const data = new FormData();
  for (const file of files)
    data.append("file", new Blob([contentOf(file)]), file.name || sayIn("file name", "text"));
  return data;
}

/** @type {(answer: Awaited<ReturnType<call>>) => LinkedVerdict} */
const withExpiry = ({ json, headers }) => ({
  verdict: json(),
  expires: headers.get("Content-Location") && headers.get("Expires"),
});

/**
 * Requests a verdict with its replay, or only a summary if the replay would be too large.
 * @type {<T>(request: (detail: string) => Promise<T>) => Promise<T>}
 */
export const withReplayIfFits = (request) =>
  request("replay").catch((error) => {
    if (isFault(error, "verdict_too_large")) return request("summary");
    throw error;
  });

/** @type {() => Promise<Games>} */
export const games = async () => (await call("v1/games")).json();

/** @type {(slug: string, options: string, signal: AbortSignal) => Promise<Game>} */
export const game = async (slug, options, signal) =>
  (await call(`v1/games/${slug}`, { query: { options }, signal })).json();

/** @type {(body: BodyInit, signal: AbortSignal, leagueKey?: string) => Promise<FileText>} */
export const text = async (body, signal, leagueKey) =>
  (await call("v1/texts", { body, signal, leagueKey })).json();

/**
 * @param {Work} work
 * @param {AbortSignal} signal
 * @param {{ leagueKey?: string | null, hasRemarks?: boolean }} [choices]
 * @returns {Promise<LinkedVerdict>}
 */
export async function verdict(work, signal, { leagueKey = keyFor(work), hasRemarks } = {}) {
  const [store, remarks] = [work.mending ? "false" : null, hasRemarks ? "true" : null];
  const query = { ...queryFor(work), store, remarks };
  const request = { body: contentOf(work.draft), signal, leagueKey };
  return withReplayIfFits(async (detail) =>
    withExpiry(await call("v1/verdicts", { ...request, query: { ...query, detail } })),
  );
}

/**
 * Like `verdict`, but fails instead of asking the user for an API key.
 * @type {(work: Work, signal: AbortSignal) => Promise<LinkedVerdict>}
 */
export const verdictIfAllowed = (work, signal) => verdict(work, signal, { leagueKey: key });

/** @type {(id: string, signal: AbortSignal) => Promise<LinkedVerdict & { language: string | null }>} */
export async function storedVerdict(id, signal) {
  const answer = await call(`v1/verdicts/${id}`, { signal });
  return { ...withExpiry(answer), language: answer.headers.get("Content-Language") };
}

/** @param {string} id */
export const pin = (id) => call(`v1/verdicts/${id}/pin`, { method: "PUT" });

/** @type {(work: Work, hand: number, id: string, signal: AbortSignal) => Promise<Mended>} */
export async function repair(work, hand, id, signal) {
  const query = { ...queryFor(work), hand, repair: id };
  const request = { query, body: contentOf(work.draft), signal, leagueKey: keyFor(work) };
  return (await call("v1/repairs", request)).json();
}

/** @type {(files: Draft[], query: Query, signal: AbortSignal) => Promise<BatchResults>} */
export const batch = async (files, query, signal) =>
  (await call("v1/batches", { query, body: form(files), signal })).json();

/** @type {(files: Draft[], query: Query, signal: AbortSignal) => Promise<League>} */
export const standings = async (files, query, signal) =>
  (await call("v1/standings", { query, body: form(files), signal })).json();

/** @type {(files: Draft[], query: Query, signal: AbortSignal) => Promise<ArrayBuffer>} */
export const standingsAsCsv = async (files, query, signal) =>
  (await call("v1/standings", { query: { ...query, format: "csv" }, body: form(files), signal }))
    .content;
