// A league that the server stores.

import { addressParts, ownAddress, replaceAddress } from "../../app/address.js";
import { say } from "../../app/language.js";
import { change, state } from "../../app/store.js";
import { contentOf, newDraft } from "../../files/drafts.js";
import { withText } from "../../files/reading.js";
import * as events from "../../server/events.js";
import { isFault, PageError } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import * as paper from "../../server/paper.js";
import * as routes from "../../server/routes.js";
import { keyOf, remember } from "../../storage/leagues.js";
import { fetchEventView } from "../event/fetching.js";
import { EVENT_VIEWS } from "../event/model.js";
import { shown } from "../state.js";
import { uploadFiles } from "./uploading.js";

/** @import { KeptLeague } from "#api" */
/** @import { Access } from "../../server/leagues.js" */
/** @import { LeagueSource, Page } from "../state.js" */

const DIRECTOR_VIEWS = ["versions", "history", "tables", "settings", "fix", "roster"];
const MEMBERS_VIEWS = ["matches", "match", "player", "events"];

const access = () => state.league.access;

/** @type {(access: Access, etag?: string) => ReturnType<leagues.at>} */
export const fetchStandings = (league, etag) =>
  leagues.at(league, "/standings", {
    query: { evenings: "true", teams: "true", rank_by: state.league.rankBy },
    headers: etag ? { "If-None-Match": etag } : {},
  });

/**
 * Uses the key offered in a link if it works, unless this browser has a working director's key.
 * @type {(id: string, offered?: string) => Promise<[Access, KeptLeague & { etag: string }]>}
 */
async function chooseAccess(id, offered) {
  const ownKey = keyOf(id) ?? (access().id === id ? access().key : null);
  const [own, other] = [ownKey, offered].map((key) => ({ id, key: key ?? null }));
  if (!offered) return [own, await leagues.league(own)];
  // Under an id that has been replaced, a request with no working key fails.
  /** @param {unknown} error */
  const unlessReplaced = (error) =>
    isFault(error, "link_replaced") ? null : Promise.reject(error);
  const league = ownKey ? await leagues.league(own).catch(unlessReplaced) : null;
  if (league?.role === "director") return [own, league];
  if (!league) return [other, await leagues.league(other)];
  const asOffered = await leagues.league(other).catch(unlessReplaced);
  return asOffered?.role ? [other, asOffered] : [own, league];
}

/**
 * Opens a league, and stores its key in the browser.
 * @type {(askedId: string) => ReturnType<chooseAccess>}
 */
async function enter(askedId) {
  const [{ key, ...parts }, address] = [addressParts(), location.href];
  const [chosen, league] = await chooseAccess(askedId, key);
  const { id, name, role } = league; // the id is new if the members' link has been replaced
  if (id !== askedId) remember(askedId, { name: "", key: null, newId: id });
  const ownKey = role ? chosen.key : null;
  const isKeyStored = remember(id, { name, key: ownKey, newId: undefined });
  // Take the key out of the address, or the director might share it by accident.
  if (((key && isKeyStored) || id !== askedId) && address === location.href)
    replaceAddress(ownAddress("league", { ...parts, id, key: isKeyStored ? null : chosen.key }));
  if (chosen.key && !role)
    change({ message: say("Your key no longer works, so you can only read.") });
  return [{ id, key: ownKey }, league];
}

/** @type {(access: Access, view: string, name: string, isDirector: boolean) => Promise<Partial<Page>>} */
async function fetchForView(league, view, name, isDirector) {
  if (Object.hasOwn(EVENT_VIEWS, view)) return fetchEventView(league, view, name);
  if (view === "events") return events.calendar(league);
  if (view === "roster") return { roster: (await events.roster(league)).players };
  if (view === "player") return { career: await leagues.player(league, name) };
  if (view === "history") return leagues.history(league);
  if (view === "match" && isDirector) {
    const lists = await Promise.all([leagues.decisions(league, name), paper.photos(league, name)]);
    return Object.assign({}, ...lists);
  }
  if (!["matches", "tables", "versions"].includes(view)) return {};
  const { versions } = view === "versions" ? await leagues.versions(league, name) : {};
  const tables = view === "tables" && (await leagues.tableKeys(league));
  return { ...(await leagues.matches(league, isDirector)), versions, ...tables };
}

/** @type {LeagueSource} */
export const storedLeague = {
  async fetchPage(id, wanted, name) {
    const [opened, league] = await enter(id);
    const [mayDirect, mayAdd] = [league.role === "director", league.role === "scorer"];
    const ofEvents = Object.entries(EVENT_VIEWS).filter(([, isPrivate]) => mayDirect || !isPrivate);
    const allowed = [
      ...MEMBERS_VIEWS,
      ...(mayDirect ? DIRECTOR_VIEWS : []),
      ...ofEvents.map(([view]) => view),
    ];
    const isAllowed = allowed.includes(wanted) || (mayAdd && wanted === "fix" && !name);
    const view = isAllowed ? wanted : "standings";
    const answer = await fetchStandings(opened);
    const [standings, standingsEtag] = [answer.json(), answer.headers.get("ETag") ?? ""];
    const details = await fetchForView(opened, view, name, mayDirect);
    if (view === "standings" && league.current_event && !mayDirect)
      details.event = await events.event(opened, league.current_event);
    return [opened, { view, name, league, standings, standingsEtag, ...details }];
  },

  fetchVerdict: (name, match) =>
    routes.withReplayIfFits((detail) => leagues.match(access(), name, { detail, match })),

  async fetchFile(name) {
    const { versions, etag } = await leagues.versions(access(), name);
    const { version, charset, game, options, figures, answers, match, ...latest } =
      versions[versions.length - 1];
    const bytes = new Uint8Array(await leagues.file(access(), name, version));
    const players = latest.players.map((player) => JSON.stringify(player)).join(", ");
    const rules = { game, options, players, figures };
    const file = newDraft("", {
      name: latest.file_name,
      match,
      rules,
      answers,
      original: { bytes, text: "" },
    });
    const draft = await withText(file, { leagueKey: access().key }, charset);
    return { draft, etag, leagueRules: latest.house_rules };
  },

  async fetchCsv() {
    const query = { format: "csv", labels: "true", evenings: "true", rank_by: state.league.rankBy };
    return (await leagues.at(access(), "/standings", { query })).content;
  },

  async saveFile({ name, etag, options }, draft) {
    const { matches } = await leagues.matches(access(), true);
    const inPlay = matches.some((match) => match.name === name && match.in_play) ? "true" : null;
    const chosen = draft.rules?.options ?? "";
    const query = { options: chosen === options ? null : chosen || "none", answer: draft.answers };
    return leagues.put(access(), name, contentOf(draft), etag, {
      ...query,
      in_play: inPlay,
      keep_new_hands: "true",
    });
  },

  addFiles: (files) => uploadFiles(files),

  changeSettings: (settings) =>
    leagues.changeLeague(access(), settings, shown()?.league.etag ?? "").catch((error) => {
      if (!isFault(error, "changed_meanwhile")) throw error;
      const advice = say("Yours weren’t saved. Load the page again to see theirs.");
      throw new PageError(say("Somebody else has changed the settings."), advice);
    }),

  changeMatch: (name, changes) => leagues.changeMatch(access(), name, changes),
};
