// The league page's one state, which only `change` alters.

import { addressOf } from "../state/leagues.js";

/**
 * @import { Career, Change, FileVersion, Game, KeptLeague, League, ListedMatch } from "#api"
 * @import { Door } from "../server/leagues.js"
 * @import { Trouble } from "../server/failures.js"
 *
 * @typedef {object} Page All that one screen shows, as it was fetched.
 * @property {string} view
 * @property {KeptLeague & { etag: string }} league
 * @property {League} table
 * @property {string} stamp The table's ETag.
 * @property {Game[]} games
 * @property {ListedMatch[]} [matches]
 * @property {string} [name] Of the match whose versions these are.
 * @property {FileVersion[]} [versions]
 * @property {Change[]} [history]
 * @property {Career} [career]
 *
 * @typedef {object} State
 * @property {Door} door
 * @property {Page | { view: "start", games: Game[] } | { view: "deleted" | "none" } | null} page
 * @property {string} rankBy If the reader has chosen another ranking than the league's.
 * @property {boolean} showsAll Whether long lists are shown whole.
 * @property {{ name: string, reason: string }[]} notAdded
 * @property {string} busy
 * @property {string} said How the last thing that was asked for went.
 * @property {Trouble["shown"] | null} trouble
 * @property {boolean} isBehind Whether the table has stopped following the league.
 */

/** @type {State} */
export let state = {
  door: { id: "", key: null },
  page: null,
  rankBy: "",
  showsAll: false,
  notAdded: [],
  busy: "",
  said: "",
  trouble: null,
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

/** The league's own page, if that is what is shown. */
export const shown = () => (state.page && "league" in state.page ? state.page : null);

/**
 * For the reader to follow, so it keeps any ?lang=. A link to hand out is a plain `addressOf`.
 * @type {typeof addressOf}
 */
export const ownAddress = (page, parts) => addressOf(page + location.search, parts);

export const membersLink = () => addressOf("league", { id: state.door.id });

/** @type {(view?: string, name?: string) => string} */
export const linkTo = (view, name) => ownAddress("league", { id: state.door.id, view, name });
