// The routes that check records, with the types of their answers.

import { contentOf } from "../files/drafts.js";
import { call } from "./calls.js";
import { isFault } from "./failures.js";

/** @import { FileText, Game, Mended, Reading, Verdict } from "#api" */
/** @import { Work } from "../editor/state/editor.js" */
/** @import { Draft } from "../files/drafts.js" */
/** @import { Query, Request } from "./calls.js" */

/**
 * @typedef {{ verdict: Verdict, expires: string | null }} LinkedVerdict
 * @typedef {Pick<Request, "signal" | "leagueKey" | "query">} Sending
 */

/** @param {Work} work */
export function queryFor({ draft, game, options }) {
  const query = { game, options, ...draft.rules };
  return { ...query, options_for: query.options && query.game, answer: draft.answers };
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

/** @type {() => Promise<Game[]>} */
export const games = async () => (await call("v1/games")).json().games;

/** @type {(slug: string, options: string, signal: AbortSignal) => Promise<Game>} */
export const game = async (slug, options, signal) =>
  (await call(`v1/games/${slug}`, { query: { options }, signal })).json();

/** @type {(body: BodyInit, sending: Sending) => Promise<FileText>} */
export const text = async (body, sending) => (await call("v1/texts", { body, ...sending })).json();

/** @type {(work: Work, sending: Sending) => Promise<LinkedVerdict>} */
export const verdict = (work, sending) =>
  withReplayIfFits(async (detail) => {
    const query = { ...queryFor(work), ...sending.query, detail };
    return withExpiry(
      await call("v1/verdicts", { ...sending, query, body: contentOf(work.draft) }),
    );
  });

/** @type {(work: Work, sending: Sending) => Promise<Reading>} */
export async function reading(work, sending) {
  const request = { ...sending, query: queryFor(work), body: contentOf(work.draft) };
  return (await call("v1/readings", request)).json();
}

/** @type {(id: string, signal: AbortSignal) => Promise<LinkedVerdict & { language: string | null }>} */
export async function storedVerdict(id, signal) {
  const answer = await call(`v1/verdicts/${id}`, { signal });
  return { ...withExpiry(answer), language: answer.headers.get("Content-Language") };
}

/** @param {string} id */
export const pin = (id) => call(`v1/verdicts/${id}/pin`, { method: "PUT" });

/** @type {(work: Work, sending: Sending) => Promise<Mended>} */
export async function repair(work, sending) {
  const query = { ...queryFor(work), ...sending.query };
  return (await call("v1/repairs", { ...sending, query, body: contentOf(work.draft) })).json();
}

/** @type {(files: Draft[], query: Query) => ReturnType<call>} */
export function preview(files, query) {
  const body = new FormData();
  for (const file of files) body.append("file", new Blob([contentOf(file)]), file.name);
  return call("v1/previews", { query, body });
}
