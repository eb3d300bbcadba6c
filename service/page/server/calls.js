// One request to the service: answered in time, stopped by the user, or a `Trouble`.

import { LANGUAGE, say, sayPlural } from "../language.js";
import { KeyNeeded, Refused, Trouble } from "./failures.js";
import { askForKey, key } from "./key.js";

/**
 * @typedef {Record<string, string | number | null>} Query What is empty is left out.
 *
 * @typedef {object} Request
 * @property {string} [method] If it isn't GET, or POST with a body.
 * @property {Query} [query]
 * @property {Record<string, string>} [headers]
 * @property {BodyInit} [body]
 * @property {string | null} [leagueKey] In place of the API key, which is then never asked for.
 * @property {AbortSignal} [signal]
 * @property {number} [seconds]
 */

const PATIENCE_SECONDS = 30;

/** @param {Request} request */
function secondsFor({ body }) {
  const parts = body instanceof FormData ? [...body.values()] : [body ?? ""];
  const megabytes = new Blob(/** @type {BlobPart[]} */ (parts)).size / 2 ** 20;
  return Math.round(PATIENCE_SECONDS * (1 + megabytes));
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function exchange(path, request) {
  const { query = {}, body, signal, method, headers, leagueKey: bearer = key } = request;
  const asked = { ...query, lang: LANGUAGE === "en" ? null : LANGUAGE };
  const given = Object.entries(asked).filter(([, value]) => value !== null && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const [seconds, ender] = [request.seconds ?? secondsFor(request), new AbortController()];
  const timer = setTimeout(() => ender.abort(), seconds * 1000);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => ender.abort());
  try {
    const response = await fetch(`${path}?${search}`, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: { ...headers, ...(bearer && { Authorization: `Bearer ${bearer}` }) },
      body,
      signal: ender.signal,
    });
    return { response, content: await response.arrayBuffer() };
  } catch {
    throw ender.signal.aborted
      ? new Trouble(
          say("Cardref isn’t answering."),
          sayPlural(
            "It said nothing for {seconds} second.",
            "It said nothing for {seconds} seconds.",
            seconds,
            { seconds },
          ),
          true,
        )
      : new Trouble(say("Cardref can’t be reached."), say("Check your connection."), true);
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(response: Response, content: ArrayBuffer) => any} */
function parsed({ status }, content) {
  try {
    return JSON.parse(new TextDecoder().decode(content));
  } catch {
    // A proxy's error page, say, or a hotel's sign-in.
    const advice = say("Something else answered in its place, with the status {status}.", {
      status,
    });
    throw new Trouble(say("Cardref can’t be reached."), advice, true);
  }
}

/**
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<{ status: number, headers: Headers, content: ArrayBuffer, json: () => any }>}
 */
export async function call(path, request = {}) {
  const { response, content } = await exchange(path, request);
  const json = () => parsed(response, content);
  const { ok, status, headers } = response;
  if (ok || status === 304) return { status, headers, content, json };
  if (status === 401 && request.leagueKey === undefined) {
    if (await askForKey()) return call(path, request);
    throw new KeyNeeded();
  }
  const { errors } = json() ?? {};
  if (errors?.[0]?.message) throw new Refused(status, errors, headers);
  throw new Trouble(
    say("That didn’t work."),
    say("The service answered {status}.", { status }),
    true,
  );
}
