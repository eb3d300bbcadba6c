// Fetches the view that the address names, and fetches it again whenever the league changes.

import { say } from "../../language.js";
import { isFault, PageError, Refused } from "../../server/failures.js";
import { setKey } from "../../server/key.js";
import * as leagues from "../../server/leagues.js";
import * as routes from "../../server/routes.js";
import { addressParts, keyOf, remember } from "../../state/leagues.js";
import { change, ownAddress, shown, state } from "../store.js";

/**
 * @import { Game } from "#api"
 * @import { Access } from "../../server/leagues.js"
 * @import { Page } from "../store.js"
 */

const POLL_SECONDS = 5;
const LIVE_VIEWS = ["standings", "matches", "player", "history"];
const DIRECTOR_VIEWS = ["versions", "history", "tables", "settings"];
const CLOSED = ["league_deleted", "no_such_league", "link_replaced"];

let latestRefresh = 0; // a counter, as the answers to refreshes may arrive out of order
/** @type {Game[]} */
let games = [];

/** @type {(access: Access, etag?: string) => ReturnType<leagues.at>} */
const fetchStandings = (access, etag) =>
  leagues.at(access, "/standings", {
    query: { evenings: "true", rank_by: state.rankBy },
    headers: etag ? { "If-None-Match": etag } : {},
  });

/**
 * Uses the key offered in a link if it works, unless this browser has a working director's key.
 * @type {(id: string, offered?: string) => Promise<[Access, Page["league"]]>}
 */
async function chooseAccess(id, offered) {
  const ownKey = keyOf(id) ?? (state.access.id === id ? state.access.key : null);
  const [access, offeredAccess] = [ownKey, offered].map((key) => ({ id, key: key ?? null }));
  if (!offered) return [access, await leagues.league(access)];
  // Under an id that has been replaced, a request with no working key fails.
  /** @param {unknown} error */
  const unlessReplaced = (error) =>
    isFault(error, "link_replaced") ? null : Promise.reject(error);
  const league = ownKey ? await leagues.league(access).catch(unlessReplaced) : null;
  if (league?.role === "director") return [access, league];
  const asOffered = await leagues.league(offeredAccess).catch((error) => {
    if (league) return unlessReplaced(error);
    throw error;
  });
  if (league && !asOffered?.role) return [access, league];
  return [offeredAccess, /** @type {Page["league"]} */ (asOffered)];
}

/** @type {(access: Access, view: string, name: string, isDirector: boolean) => Promise<Partial<Page>>} */
async function fetchForView(access, view, name, isDirector) {
  if (view === "player") return { career: await leagues.player(access, name) };
  if (view === "history") return leagues.history(access);
  if (view === "standings" || view === "settings") return {};
  const listed = await leagues.matches(access, isDirector);
  return view === "versions"
    ? { ...listed, ...(await leagues.versions(access, name)), name }
    : listed;
}

/** @returns {Promise<Partial<typeof state>>} */
async function fetchPage() {
  const { id: askedId, key, view: wanted = "", name = "" } = addressParts();
  if (games.length === 0) ({ games } = await routes.games());
  if (askedId === undefined) {
    return { access: { id: "", key: null }, page: { view: "start", games } };
  }
  const [chosen, league] = await chooseAccess(askedId, key);
  const { id } = league; // it differs from `askedId` if the members' link has been replaced
  const [access, isDirector] = [{ ...chosen, id }, league.role === "director"];
  if (id !== askedId) remember(askedId, { name: "", key: null, newId: id });
  const ownKey = league.role ? access.key : null;
  const isKeyStored = remember(id, { name: league.name, key: ownKey, newId: undefined });
  // Take the key out of the address, or the director might share it by accident.
  const isSameAddress = addressParts()["key"] === key && addressParts()["id"] === askedId;
  if (((key && isKeyStored) || id !== askedId) && isSameAddress) {
    const parts = { id, key: isKeyStored ? null : access.key, view: wanted, name };
    history.replaceState(null, "", ownAddress("league", parts));
  }
  const allowed = ["matches", "player", ...(isDirector ? DIRECTOR_VIEWS : [])];
  const view = allowed.includes(wanted) ? wanted : "standings";
  const answer = await fetchStandings(access);
  const [standings, standingsEtag] = [answer.json(), answer.headers.get("ETag") ?? ""];
  const details = await fetchForView(access, view, name, isDirector);
  const page = { view, league, standings, standingsEtag, games, ...details };
  if (!access.key || league.role) return { access, page };
  return {
    access: { id, key: null },
    page,
    outcome: say("Your key no longer works, so you can only read."),
  };
}

/** @param {unknown} error */
export function report(error) {
  const bug = new PageError(say("The page has a bug."), `${error}.`);
  change({ failure: (error instanceof PageError ? error : bug).shown });
  if (!(error instanceof PageError)) throw error;
}

/** Fetches and shows the current view. Rejects if it can't be fetched. */
export async function refresh() {
  const request = ++latestRefresh;
  try {
    const parts = await fetchPage();
    if (request === latestRefresh) change({ ...parts, isBehind: false });
  } catch (error) {
    if (request !== latestRefresh) return;
    if (!isFault(error, ...CLOSED)) throw error;
    const { id = "", key } = addressParts();
    const unknown = isFault(error, "link_replaced") ? "replaced" : "none";
    const view = isFault(error, "league_deleted") ? "deleted" : unknown;
    change({ access: { id, key: key ?? keyOf(id) }, page: { view } });
  }
}

export async function show() {
  const { owner } = addressParts();
  if (owner) {
    setKey(owner);
    history.replaceState(null, "", location.pathname + location.search);
  }
  const isNewLeague = addressParts()["id"] !== state.access.id;
  // The language switch passes the reader's chosen ranking through the history, for one reload.
  const rankBy = history.state?.rankBy ?? "";
  if (rankBy) history.replaceState(null, "");
  const fresh = isNewLeague ? { page: null, rankBy, notAdded: [] } : {};
  change({ ...fresh, failure: null, showsAll: false, outcome: "" });
  await refresh().then(() => scrollTo(0, 0), report);
}

/**
 * Runs a task unless one is running, then refreshes the page and shows the outcome.
 * @param {string} label Such as "Saving…".
 * @param {() => Promise<unknown>} task May resolve to a message for the user.
 */
export async function act(label, task) {
  if (state.busy) return;
  change({ busy: label, failure: null, outcome: "" });
  try {
    const outcome = await task();
    await refresh();
    // Show the message only after the refresh, as it invites clicks that are ignored while busy.
    if (typeof outcome === "string" && !state.outcome) change({ outcome });
  } catch (error) {
    report(error);
  } finally {
    change({ busy: "" });
  }
}

/** Refreshes the page if the league has changed, and returns the seconds until the next poll. */
async function poll() {
  const page = shown();
  if (!page || !LIVE_VIEWS.includes(page.view) || state.busy || document.hidden)
    return POLL_SECONDS;
  try {
    if ((await fetchStandings(state.access, page.standingsEtag)).status === 304)
      change({ isBehind: false });
    else if (shown() === page) await refresh();
    return POLL_SECONDS;
  } catch (error) {
    change({ isBehind: true });
    if (isFault(error, ...CLOSED)) await show();
    const retryAfter = error instanceof Refused ? Number(error.headers.get("Retry-After")) : 0;
    return Math.max(retryAfter, POLL_SECONDS);
  }
}

export async function keepPolling() {
  for (let seconds = POLL_SECONDS; ; seconds = await poll()) {
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
}
