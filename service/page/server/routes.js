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
 * @typedef {{ verdict: Verdict, expires: string | null }} Linked
 */

/** @param {Work} work */
const about = ({ draft, game, options, mending }) => ({
  game,
  options: options.trim(),
  match: draft.match,
  ...mending?.directions,
});

/**
 * The director's key does for a check that isn't stored.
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

/** @type {(answer: Awaited<ReturnType<call>>) => Linked} */
const linked = ({ json, headers }) => ({
  verdict: json(),
  expires: headers.get("Content-Location") && headers.get("Expires"),
});

/**
 * A verdict with its replay, or else without, if that would be too large.
 * @type {<T>(ask: (detail: string) => Promise<T>) => Promise<T>}
 */
export const asFullyAsFits = (ask) =>
  ask("replay").catch((error) => {
    if (isFault(error, "verdict_too_large")) return ask("summary");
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

/** @type {(work: Work, signal: AbortSignal, leagueKey?: string | null) => Promise<Linked>} */
export async function verdict(work, signal, leagueKey = keyFor(work)) {
  const query = { ...about(work), store: work.mending ? "false" : null };
  const request = { body: contentOf(work.draft), signal, leagueKey };
  return asFullyAsFits(async (detail) =>
    linked(await call("v1/verdicts", { ...request, query: { ...query, detail } })),
  );
}

/**
 * Where the service wants a key and none has been given, it is refused, and nobody is asked for one.
 * @type {(work: Work, signal: AbortSignal) => Promise<Linked>}
 */
export const verdictIfAllowed = (work, signal) => verdict(work, signal, key);

/** @type {(id: string, signal: AbortSignal) => Promise<Linked & { language: string | null }>} */
export async function storedVerdict(id, signal) {
  const answer = await call(`v1/verdicts/${id}`, { signal });
  return { ...linked(answer), language: answer.headers.get("Content-Language") };
}

/** @param {string} id */
export const pin = (id) => call(`v1/verdicts/${id}/pin`, { method: "PUT" });

/** @type {(work: Work, hand: number, id: string, signal: AbortSignal) => Promise<Mended>} */
export async function repair(work, hand, id, signal) {
  const query = { ...about(work), hand, repair: id };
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
