// The league page's one state, which only `change` alters.

import { addressOf } from "../state/leagues.js";

/**
 * @import { Career, Change, FileVersion, Game, KeptLeague, League, ListedMatch } from "#api"
 * @import { Access } from "../server/leagues.js"
 * @import { PageError } from "../server/failures.js"
 *
 * @typedef {object} Page The data that was fetched for one view.
 * @property {string} view
 * @property {KeptLeague & { etag: string }} league
 * @property {League} standings
 * @property {string} standingsEtag
 * @property {Game[]} games
 * @property {ListedMatch[]} [matches]
 * @property {string} [name] The name of the match that `versions` belongs to.
 * @property {FileVersion[]} [versions]
 * @property {Change[]} [history]
 * @property {Career} [career]
 *
 * @typedef {object} State
 * @property {Access} access
 * @property {Page | { view: "start", games: Game[] } | { view: "deleted" | "replaced" | "none" } | null} page
 * @property {string} rankBy The reader's choice of ranking, or empty for the league's own.
 * @property {boolean} showsAll Whether long lists are shown whole.
 * @property {{ name: string, reason: string }[]} notAdded
 * @property {string} busy
 * @property {string} outcome The message about the user's last action.
 * @property {PageError["shown"] | null} failure
 * @property {boolean} isBehind Whether polling has failed, so that the page may be out of date.
 */

/** @type {State} */
export let state = {
  access: { id: "", key: null },
  page: null,
  rankBy: "",
  showsAll: false,
  notAdded: [],
  busy: "",
  outcome: "",
  failure: null,
  isBehind: false,
};

/** @type {(before: State) => void} */
let draw = () => {};

/** @param {typeof draw} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** @param {Partial<State>} parts */
export function change(parts) {
  const before = state;
  state = { ...state, ...parts };
  draw(before);
}

/** Returns the current page if it shows a league, or else null. */
export const shown = () => (state.page && "league" in state.page ? state.page : null);

/**
 * Like `addressOf`, but keeps any ?lang=. Use it for navigation, and not for links to share.
 * @type {typeof addressOf}
 */
export const ownAddress = (page, parts) => addressOf(page + location.search, parts);

export const membersLink = () => addressOf("league", { id: state.access.id });

/** @type {(view?: string, name?: string) => string} */
export const linkTo = (view, name) => ownAddress("league", { id: state.access.id, view, name });
