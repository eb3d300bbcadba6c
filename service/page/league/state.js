// The state of the league on the screen, whether the server stores it or not.

import { ownAddress, sharedAddress } from "../app/address.js";
import { state } from "../app/store.js";

/** @import { Career, Change, Decision, FileVersion, KeptLeague, KeptPhoto, KeptVerdict, League, LeagueChange, ListedEvent, ListedMatch, MatchChange, Member, TableCode, TableKey, Verdict } from "#api" */
/** @import { LeagueFile } from "../editor/state/editor.js" */
/** @import { Draft } from "../files/drafts.js" */
/** @import { TimedEvent } from "../server/events.js" */
/** @import { CellError, Cells } from "./event/desk/sheet.js" */
/** @import { RankingSettings } from "./rankings.js" */
/** @import { Access } from "../server/leagues.js" */
/** @import { Code } from "./views/qr-codes.js" */

/**
 * @typedef {Pick<KeptLeague, "name" | "game" | "options" | "aliases" | "dismissed"> & RankingSettings} Settings
 * @typedef {Pick<ListedMatch, "name" | "results" | "withdrawn"> & Partial<ListedMatch>} ListedFile
 *
 * @typedef {object} Page The data that was fetched for one view.
 * @property {string} view
 * @property {string} name The match or the player that the view is about.
 * @property {Settings & Partial<KeptLeague> & { etag: string }} league
 * @property {League} standings
 * @property {string} [standingsEtag]
 * @property {ListedFile[]} [matches]
 * @property {FileVersion[]} [versions]
 * @property {Change[]} [history]
 * @property {Career} [career]
 * @property {Decision[]} [decisions]
 * @property {KeptPhoto[]} [photos]
 * @property {TableKey[]} [tables]
 * @property {Verdict & Partial<KeptVerdict>} [verdict]
 * @property {Member[]} [roster]
 * @property {ListedEvent[]} [events]
 * @property {TimedEvent} [event] The event of the view. Beside the standings, the current one.
 * @property {League} [roundStandings]
 * @property {TableCode[]} [tableCodes]
 * @property {Code} [membersCode]
 * @property {{ record: Record<string, any>, etag: string }} [sheet] The match that the desk has open.
 *
 * @typedef {object} LeagueState
 * @property {Access} access
 * @property {Page | { view: "start" | "deleted" | "replaced" | "none" } | null} page
 * @property {string} rankBy The reader's choice of ranking, or empty for the league's own.
 * @property {string} chosenGame The game that is chosen in a form, if any.
 * @property {boolean} showsAll Whether long lists are shown whole.
 * @property {{ name: string, reason: string }[]} notAdded
 * @property {Code[]} codes The QR codes that this tab has made.
 * @property {boolean} isBehind Whether fetching a change has failed, so that the page may be out of date.
 * @property {string} search What is typed to find a player at check-in.
 * @property {string} prizes How many places the prize list has, as typed.
 * @property {number | null} player The roster id that this visitor has just picked as their own.
 * @property {Cells} typed The cells that the director has changed at the desk.
 * @property {CellError | null} cellError
 * @property {boolean} isSheetLocked Whether the desk's sheet is being saved.
 * @property {{ first: number, since: number, isHeld: boolean }} slides The projector's screen, and when it was chosen.
 *
 * @typedef {object} LeagueSource Where a league's data comes from, and where changes to it go.
 * @property {(id: string, view: string, name: string) => Promise<[Access, Page]>} fetchPage
 * @property {(name: string, match: number | null) => Promise<Verdict>} fetchVerdict
 * @property {(name: string) => Promise<{ draft: Draft, etag: string, leagueRules?: string }>} fetchFile
 * @property {() => Promise<ArrayBuffer>} fetchCsv
 * @property {(file: LeagueFile, draft: Draft) => Promise<unknown>} saveFile
 * @property {(files: Draft[]) => Promise<string>} addFiles Resolves to a message.
 * @property {(settings: LeagueChange) => Promise<unknown>} changeSettings
 * @property {(name: string, changes: MatchChange) => Promise<unknown>} changeMatch
 */

/** The id, in addresses, of the league that only this tab has. */
export const UNSAVED = "unsaved";

export const isUnsaved = () => state.league.access.id === UNSAVED;

/** Returns the current page if it shows a league, or else null. */
export function shown() {
  const { page } = state.league;
  return page && "league" in page ? page : null;
}

export const isDirector = () => shown()?.league.role === "director";
export const mayAddFiles = () => isDirector() || shown()?.league.role === "scorer";

export const membersLink = () => sharedAddress("league", { id: state.league.access.id });

/** @type {(view?: string, name?: string, number?: number | null) => string} */
export const linkTo = (view, name, number) =>
  ownAddress("league", { id: state.league.access.id, view, name, number });

/** @param {string} name Each of a league's files has its own editor. */
export const editorKeyOf = (name) => `${state.league.access.id}/${name}`;
