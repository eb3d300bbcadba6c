// Fetch what the address asks for, and fetch it again whenever the league changes.

import { say } from "../../language.js";
import { isFault, Refused, Trouble } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import * as routes from "../../server/routes.js";
import { inAddress, keyOf, remember } from "../../state/leagues.js";
import { change, ownAddress, shown, state } from "../store.js";

/**
 * @import { Game } from "#api"
 * @import { Door } from "../../server/leagues.js"
 * @import { Page } from "../store.js"
 */

const EVERY_SECONDS = 5;
const LIVE = ["table", "matches", "player", "history"];
const FOR_THE_DIRECTOR = ["versions", "history", "tables", "settings"];

let latest = 0; // of the showings, as an earlier one may be answered later
/** @type {Game[]} */
let games = [];

/** @type {(door: Door, stamp?: string) => ReturnType<leagues.at>} */
const standings = (door, stamp) =>
  leagues.at(door, "/standings", {
    query: { evenings: "true", rank_by: state.rankBy },
    headers: stamp ? { "If-None-Match": stamp } : {},
  });

/**
 * A link's key is kept if it works, but never in place of a director's that still does.
 * @type {(id: string, offered?: string) => Promise<[Door, Page["league"]]>}
 */
async function enter(id, offered) {
  const own = keyOf(id) ?? (state.door.id === id ? state.door.key : null);
  const [door, other] = [own, offered].map((key) => ({ id, key: key ?? null }));
  const league = await leagues.league(door);
  if (!offered || league.role === "director") return [door, league];
  const asOther = await leagues.league(other);
  return asOther.role ? [other, asOther] : [own ? door : other, league];
}

/** @type {(door: Door, view: string, name: string, isDirector: boolean) => Promise<Partial<Page>>} */
async function particulars(door, view, name, isDirector) {
  if (view === "player") return { career: await leagues.player(door, name) };
  if (view === "history") return leagues.history(door);
  if (view === "table" || view === "settings") return {};
  const listed = await leagues.matches(door, isDirector);
  return view === "versions"
    ? { ...listed, ...(await leagues.versions(door, name)), name }
    : listed;
}

/** @returns {Promise<Partial<typeof state>>} */
async function fetched() {
  const { id, key, view: wanted = "", name = "" } = inAddress();
  if (games.length === 0) ({ games } = await routes.games());
  if (id === undefined) return { door: { id: "", key: null }, page: { view: "start", games } };
  const [door, league] = await enter(id, key);
  const isDirector = league.role === "director";
  const isKept = remember(id, { name: league.name, key: league.role ? door.key : null });
  // Or else the director would share the key along with the address.
  if (key && isKept && inAddress()["key"] === key) {
    history.replaceState(null, "", ownAddress("league", { id, view: wanted, name }));
  }
  const allowed = ["matches", "player", ...(isDirector ? FOR_THE_DIRECTOR : [])];
  const view = allowed.includes(wanted) ? wanted : "table";
  const answer = await standings(door);
  const [table, stamp] = [answer.json(), answer.headers.get("ETag") ?? ""];
  const more = await particulars(door, view, name, isDirector);
  const page = { view, league, table, stamp, games, ...more };
  if (!door.key || league.role) return { door, page };
  return {
    door: { id, key: null },
    page,
    said: say("Your key no longer works, so you can only read."),
  };
}

/** @param {unknown} error */
export function report(error) {
  const ours = new Trouble(say("The page has a bug."), `${error}.`);
  change({ trouble: (error instanceof Trouble ? error : ours).shown });
  if (!(error instanceof Trouble)) throw error;
}

/** It rejects if the page can't be had. */
export async function refresh() {
  const own = ++latest;
  try {
    const parts = await fetched();
    if (own === latest) change({ ...parts, isBehind: false });
  } catch (error) {
    if (own !== latest) return;
    if (!isFault(error, "league_deleted", "no_such_league")) throw error;
    const { id = "", key } = inAddress();
    const view = isFault(error, "league_deleted") ? "deleted" : "none";
    change({ door: { id, key: key ?? keyOf(id) }, page: { view } });
  }
}

export async function show() {
  const isAnother = inAddress()["id"] !== state.door.id;
  // The language switch leaves the reader's ranking there, for this once.
  const rankBy = history.state?.rankBy ?? "";
  if (rankBy) history.replaceState(null, "");
  const fresh = isAnother ? { page: null, rankBy, notAdded: [] } : {};
  change({ ...fresh, trouble: null, showsAll: false, said: "" });
  await refresh().then(() => scrollTo(0, 0), report);
}

/**
 * One thing at a time: do it, show the league as it then is, and say how it went.
 * @param {string} doing Such as "Saving…".
 * @param {() => Promise<unknown>} task It may give what to say.
 */
export async function act(doing, task) {
  if (state.busy) return;
  change({ busy: doing, trouble: null, said: "" });
  try {
    const said = await task();
    await refresh();
    // Only now, as a press that followed the news any sooner would be dropped.
    if (typeof said === "string" && !state.said) change({ said });
  } catch (error) {
    report(error);
  } finally {
    change({ busy: "" });
  }
}

/** How many seconds to wait until the next look. */
async function look() {
  const page = shown();
  if (!page || !LIVE.includes(page.view) || state.busy || document.hidden) return EVERY_SECONDS;
  try {
    if ((await standings(state.door, page.stamp)).status === 304) change({ isBehind: false });
    else if (shown() === page) await refresh();
    return EVERY_SECONDS;
  } catch (error) {
    change({ isBehind: true });
    if (isFault(error, "league_deleted", "no_such_league")) await show();
    const asked = error instanceof Refused ? Number(error.headers.get("Retry-After")) : 0;
    return Math.max(asked, EVERY_SECONDS);
  }
}

export async function keepLive() {
  for (let seconds = EVERY_SECONDS; ; seconds = await look()) {
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
}
