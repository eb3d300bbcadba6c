// Fetches the view that the address names, and fetches it again after each action.

import { addressParts, ownAddress, replaceAddress } from "../../app/address.js";
import { loadGames } from "../../app/games.js";
import { report, run } from "../../app/jobs.js";
import { change, changeLeague, NO_LEAGUE, state } from "../../app/store.js";
import { rulesAsText } from "../../components/house-rules.js";
import { check } from "../../editor/actions/checking.js";
import { currentRuling, hasUnsavedChanges, newEditor } from "../../editor/state/editor.js";
import { earlierEditor, showEditor } from "../../editor/state/keeping.js";
import { newDraft } from "../../files/drafts.js";
import { isFault } from "../../server/failures.js";
import { setKey } from "../../server/key.js";
import { keyOf } from "../../storage/leagues.js";
import { read } from "../../storage/storage.js";
import { storedLeague } from "../sources/stored.js";
import { unsavedLeague } from "../sources/unsaved.js";
import { editorKeyOf, shown, UNSAVED } from "../state.js";

/** @import { Page } from "../state.js" */

/** @type {Record<string, "deleted" | "replaced" | "none">} Views by the code of a refusal. */
export const CLOSED = {
  league_deleted: "deleted",
  link_replaced: "replaced",
  no_such_league: "none",
};

let latestRefresh = 0; // a counter, as the answers to refreshes may arrive out of order

export const source = (id = state.league.access.id) =>
  id === UNSAVED ? unsavedLeague : storedLeague;

/** @param {() => boolean} isCurrent */
async function fetchView(isCurrent) {
  const { id, view = "", name = "", number } = addressParts();
  await loadGames();
  if (id === undefined || (id === UNSAVED && !state.unsaved))
    return isCurrent() && changeLeague({ page: { view: "start" } });
  const [access, page] = await source(id).fetchPage(id, view, name);
  if (!isCurrent()) return false;
  changeLeague({ access });
  if (page.view === "match")
    page.verdict = await source().fetchVerdict(name, Number(number) || null);
  if (page.view === "fix") await openToFix(page, Number(number) || null, isCurrent);
  return isCurrent() && changeLeague({ page, isBehind: false });
}

/** Fetches and shows the current view. Rejects if it can't be fetched. */
export async function refresh() {
  const [request, { visit }] = [++latestRefresh, state];
  const isCurrent = () => request === latestRefresh && visit === state.visit;
  if (visit.page !== "league") return;
  await fetchView(isCurrent).catch((error) => {
    if (!isCurrent()) return;
    if (!isFault(error, ...Object.keys(CLOSED))) throw error;
    const { id = "", key } = addressParts();
    const page = { view: CLOSED[error.faults[0].code] };
    changeLeague({ access: { id, key: key ?? keyOf(id) }, page });
  });
}

export async function show() {
  const { owner, id = "" } = addressParts();
  if (owner) {
    setKey(owner);
    replaceAddress(ownAddress("league"));
  }
  // Only a change of language leaves this in the history.
  const { league: carried, ...rest } = history.state ?? {};
  if (carried) history.replaceState(rest, "");
  const codes = read("sessionStorage", `codes:${id}`) ?? [];
  const fresh = { ...NO_LEAGUE, access: { id, key: null }, codes, ...carried };
  // The editor on a stale page would be another page's, and so would its Save button.
  const isStale = ["fix", "desk"].includes(shown()?.view ?? "");
  const slides = { first: 0, since: Date.now(), isHeld: false };
  if (id !== state.league.access.id) changeLeague(fresh);
  else changeLeague({ showsAll: false, chosenGame: "", ...(isStale && { page: null }) });
  changeLeague({ search: "", typed: {}, cellError: null, isSheetLocked: false, slides });
  change({ failure: null });
  await refresh().catch((error) => report(error, show));
}

/**
 * Runs a task that can't be stopped, and then refreshes the page and shows the outcome.
 * @param {string} label Such as "Saving…".
 * @param {(isStillHere: () => boolean) => Promise<unknown>} task May resolve to a message for the
 *   user. It must leave the screen alone once they have moved on, as they may be typing there.
 */
export function act(label, task) {
  const { visit } = state;
  async function job() {
    const outcome = await task(() => visit === state.visit);
    await refresh();
    // Show the message only after the refresh, as it invites clicks that are ignored while busy.
    if (typeof outcome === "string" && !state.message && state.visit.page === "league")
      change({ message: outcome });
  }
  return run(label, job, false);
}

/** @type {(page: Page, match: number | null, isCurrent: () => boolean) => Promise<void>} */
async function openToFix({ name, league }, match, isCurrent) {
  const key = editorKeyOf(name);
  let opened = earlierEditor(key);
  // An editor with changes is kept as it is. Otherwise the league may have a newer version.
  if (!opened || !hasUnsavedChanges(opened)) {
    const rules = { game: league.game, options: rulesAsText(league.options) };
    const blank = { draft: newDraft("", { rules }), etag: "" };
    const { draft, ...stored } = name ? await source().fetchFile(name) : blank;
    const { text, answers, rules: { options = "" } = {} } = draft;
    const file = { name, ...stored, text, options, answers };
    opened = newEditor({ ...draft, match: draft.match ?? match }, { file });
  }
  if (!isCurrent()) return;
  showEditor(key, opened);
  if (opened.work.draft.text.trim() && !currentRuling()) check();
}
