// Sends one request to the service, with a time limit. Every failure is thrown as a `PageError`.

import { LANGUAGE, say, sayPlural } from "../app/language.js";
import { KeyNeeded, PageError, Refused } from "./failures.js";
import { askForKey, key } from "./key.js";

/**
 * @typedef {Record<string, string | string[] | number | null | undefined>} Query Empty values are left out.
 *
 * @typedef {object} Request
 * @property {string} [method] The default is GET, or POST if there is a body.
 * @property {Query} [query]
 * @property {Record<string, string>} [headers]
 * @property {BodyInit} [body]
 * @property {string | null} [leagueKey] Sent instead of the API key, which is then never asked for.
 * @property {AbortSignal} [signal]
 * @property {number} [seconds] The time limit. The default grows with the size of the body.
 */

const TIMEOUT_SECONDS = 30;

/** @param {Request} request */
function timeoutFor({ body }) {
  const parts = body instanceof FormData ? [...body.values()] : [body ?? ""];
  const megabytes = new Blob(/** @type {BlobPart[]} */ (parts)).size / 2 ** 20;
  return Math.round(TIMEOUT_SECONDS * (1 + megabytes));
}

/** @type {(path: string, request: Request) => Promise<{ response: Response, content: ArrayBuffer }>} */
async function send(path, request) {
  const { query = {}, body, signal, method, headers, leagueKey: bearer = key } = request;
  const params = { ...query, lang: LANGUAGE === "en" ? null : LANGUAGE };
  const entries = Object.entries(params).flatMap(([name, values]) =>
    [values ?? ""].flat().map((value) => [name, String(value)]),
  );
  const search = new URLSearchParams(entries.filter(([, value]) => value !== ""));
  const [seconds, timeout] = [request.seconds ?? timeoutFor(request), new AbortController()];
  const timer = setTimeout(() => timeout.abort(), seconds * 1000);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => timeout.abort());
  try {
    const response = await fetch(`${path}?${search}`, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: { ...headers, ...(bearer && { Authorization: `Bearer ${bearer}` }) },
      body,
      signal: timeout.signal,
    });
    return { response, content: await response.arrayBuffer() };
  } catch {
    throw timeout.signal.aborted
      ? new PageError(
          say("Cardref isn’t answering."),
          sayPlural(
            "It said nothing for {seconds} second.",
            "It said nothing for {seconds} seconds.",
            seconds,
            { seconds },
          ),
          true,
        )
      : new PageError(say("Cardref can’t be reached."), say("Check your connection."), true);
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(response: Response, content: ArrayBuffer) => any} */
function parsed({ status }, content) {
  try {
    return JSON.parse(new TextDecoder().decode(content));
  } catch {
    if (status === 413) {
      const advice = say(
        "A proxy in front of Cardref refused it. Ask whoever runs the server to raise the proxy’s limit on uploads.",
      );
      throw new PageError(say("That is too large for this server."), advice);
    }
    // The answer is not from the service. It may be a proxy's error page or a hotel's sign-in page.
    const advice = say("Something else answered in its place, with the status {status}.", {
      status,
    });
    throw new PageError(say("Cardref can’t be reached."), advice, true);
  }
}

/**
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<{ status: number, headers: Headers, content: ArrayBuffer, json: () => any }>}
 */
export async function call(path, request = {}) {
  const { response, content } = await send(path, request);
  const json = () => parsed(response, content);
  const { ok, status, headers } = response;
  if (ok || status === 304) return { status, headers, content, json };
  if (status === 401 && request.leagueKey === undefined) {
    const needsOwner = path === "v1/leagues" && json()?.errors?.[0]?.code === "owner_key_needed";
    if (await askForKey(needsOwner)) return call(path, request);
    throw new KeyNeeded();
  }
  const { errors, questions } = json() ?? {};
  if (errors?.[0]?.message) throw new Refused(status, errors, headers, questions);
  throw new PageError(
    say("That didn’t work."),
    say("The service answered {status}.", { status }),
    true,
  );
}
