// Follows a league's stream of events, and polls instead whenever the stream isn't working.

import { areSame, watch } from "../app/store.js";

/** @import { Access } from "./leagues.js" */

const POLL_MS = 5000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const SILENCE_MS = 40_000; // the service sends something at least every 15 seconds

/**
 * Reads one stream until it ends. `EventSource` won't do, as it can't send the league's key.
 * @type {(access: Access, stop: AbortController, onOpen: () => void, onEvent: (match: string | null) => void) => Promise<void>}
 */
async function readStream({ id, key }, stop, onOpen, onEvent) {
  let timer = setTimeout(() => stop.abort(), SILENCE_MS);
  try {
    /** @type {Record<string, string>} */
    const headers = key ? { Authorization: `Bearer ${key}` } : {};
    const response = await fetch(`v1/leagues/${id}/events`, { headers, signal: stop.signal });
    if (!response.body || response.headers.get("Content-Type") !== "text/event-stream") return;
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    let unfinished = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), SILENCE_MS);
      const lines = (unfinished + decoder.decode(part.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        if (line.startsWith("retry:")) onOpen();
        if (line.startsWith("data:")) onEvent(JSON.parse(line.slice("data:".length)).match);
      }
    }
  } catch {
    // The caller polls until it has connected again.
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Calls `onChange` with the name of each match that changes, or with null if anything may have.
 * @param {() => Access | null} leagueToFollow
 * @param {(match: string | null) => void} onChange
 */
export function follow(leagueToFollow, onChange) {
  let [followed, stream] = [/** @type {unknown[]} */ ([]), new AbortController()];
  let isLive = false;
  // A hidden tab lets its stream go, as a browser allows a server only six connections.
  const wanted = () => (document.hidden ? null : leagueToFollow());
  const identity = () => [wanted()?.id, wanted()?.key];

  /** @type {(access: Access, own: unknown[]) => Promise<void>} */
  async function keepOpen(access, own) {
    for (let wait = FIRST_RETRY_MS; followed === own; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
      stream = new AbortController();
      const onOpen = () => {
        [isLive, wait] = [true, FIRST_RETRY_MS];
        onChange(null); // for whatever happened while there was no stream
      };
      await readStream(access, stream, onOpen, onChange);
      if (followed !== own) return;
      isLive = false;
      await new Promise((resolve) => setTimeout(resolve, wait * (1 + Math.random())));
    }
  }

  function restart() {
    const access = wanted();
    [followed, isLive] = [identity(), false];
    stream.abort();
    if (access) keepOpen(access, followed);
  }

  const update = () => areSame(identity(), followed) || restart();
  watch(identity, update);
  document.addEventListener("visibilitychange", update);
  addEventListener("online", restart);
  setInterval(() => isLive || !wanted() || onChange(null), POLL_MS);
}
