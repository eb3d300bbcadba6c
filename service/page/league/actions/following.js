// Brings the league on the screen up to date whenever it changes.

import { changeLeague, state, watch } from "../../app/store.js";
import { follow } from "../../server/changes.js";
import * as events from "../../server/events.js";
import { isFault, Refused } from "../../server/failures.js";
import { fetchStandings } from "../sources/stored.js";
import { isUnsaved, shown } from "../state.js";
import { CLOSED, refresh, show } from "./showing.js";

const LIVE_VIEWS = [
  "standings",
  "matches",
  "player",
  "history",
  "match",
  "events",
  "event",
  "event-standings",
  "prizes",
  "projector",
  "check-in",
];
const LEAST_GAP_MS = 500; // between two fetches, however fast the changes come

/** @type {Set<string | null>} The matches that have changed. Null stands for anything. */
const changed = new Set();
let isFetching = false;

const livePage = () =>
  state.visit.page === "league" && !isUnsaved() && LIVE_VIEWS.includes(shown()?.view ?? "")
    ? shown()
    : null;

/** @param {(string | null)[]} names */
async function fetchChanges(names) {
  const page = livePage();
  const isUnnamed = names.includes(null);
  if (!page || (page.view === "match" && !isUnnamed && !names.includes(page.name))) return;
  const answer = await fetchStandings(state.league.access, page.standingsEtag);
  if (answer.status === 304) return changeLeague({ isBehind: false });
  if (shown() !== page) return void changed.add(null);
  if (!["standings", "event", "projector"].includes(page.view) || isUnnamed) return refresh();
  // A change to a match alters only the results, and fetching just those serves a room much faster.
  const standings = { standings: answer.json(), standingsEtag: answer.headers.get("ETag") ?? "" };
  const event = page.event && (await events.event(state.league.access, page.event.id));
  if (shown() !== page) return void changed.add(null);
  return changeLeague({ page: { ...page, ...standings, event }, isBehind: false });
}

/** @type {(error: unknown) => Promise<number>} Resolves to how long to wait, in milliseconds. */
async function handleFailure(error) {
  changeLeague({ isBehind: true });
  if (isFault(error, ...Object.keys(CLOSED))) return show().then(() => 0);
  changed.add(null);
  const retryAfter = error instanceof Refused ? Number(error.headers.get("Retry-After")) : 0;
  return Math.max(retryAfter, 5) * 1000;
}

async function catchUp() {
  if (isFetching) return;
  isFetching = true;
  while (changed.size > 0 && !state.job) {
    const names = [...changed];
    changed.clear();
    const wait = await fetchChanges(names).then(() => LEAST_GAP_MS, handleFailure);
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  isFetching = false;
}

export function startFollowing() {
  follow(
    () => livePage() && state.league.access,
    (name) => [changed.add(name), catchUp()],
  );
  watch(() => [state.job], catchUp);
}
