// One request to the service: answered in time, stopped by the user, or a `Trouble`.

import { KeyNeeded, Refused, Trouble } from "./failures.js";
import { askForKey, key } from "./key.js";

/**
 * @typedef {Record<string, string | number | null>} Query What is empty is left out.
 * @typedef {{ query?: Query, body?: BodyInit, signal?: AbortSignal, seconds?: number }} Request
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
  const { query = {}, body, signal } = request;
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  const [seconds, ender] = [request.seconds ?? secondsFor(request), new AbortController()];
  const timer = setTimeout(() => ender.abort(), seconds * 1000);
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => ender.abort());
  try {
    const response = await fetch(`${path}?${search}`, {
      method: body === undefined ? "GET" : "POST",
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      body,
      signal: ender.signal,
    });
    return { response, content: await response.arrayBuffer() };
  } catch {
    throw ender.signal.aborted
      ? new Trouble("Cardref isn’t answering.", `It said nothing for ${seconds} seconds.`, true)
      : new Trouble("Cardref can’t be reached.", "Check your connection.", true);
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
    const advice = `Something else answered in its place, with the status ${status}.`;
    throw new Trouble("Cardref can’t be reached.", advice, true);
  }
}

/**
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<{ headers: Headers, content: ArrayBuffer, json: () => any }>}
 */
export async function call(path, request = {}) {
  const { response, content } = await exchange(path, request);
  const json = () => parsed(response, content);
  if (response.ok) return { headers: response.headers, content, json };
  if (response.status === 401) {
    if (await askForKey()) return call(path, request);
    throw new KeyNeeded();
  }
  const { errors } = json() ?? {};
  if (errors?.[0]?.message) throw new Refused(response.status, errors);
  throw new Trouble("That didn’t work.", `The service answered ${response.status}.`, true);
}
