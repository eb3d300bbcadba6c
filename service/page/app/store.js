// The app's one state. `change` is the only way to alter it, and the screen is drawn from it.

/** @import { Game } from "#api" */
/** @import { Editor } from "../editor/state/editor.js" */
/** @import { StoredText } from "../editor/state/texts.js" */
/** @import { UnsavedLeague } from "../league/sources/unsaved.js" */
/** @import { LeagueState } from "../league/state.js" */
/** @import { PaperState } from "../paper/state.js" */
/** @import { ScorerState } from "../scorer/state/editing.js" */
/** @import { Popup } from "./popups.js" */

/**
 * @typedef {object} State
 * @property {{ page: string }} visit The page that the address names. A new object for each visit.
 * @property {Game[]} games
 * @property {boolean} gamesFailed
 * @property {{ label: string, canStop: boolean } | null} job What is under way.
 * @property {string} message The outcome of the user's last action.
 * @property {{ name: string, outcome: string }} ruleSet A set of house rules that is being saved.
 * @property {{ heading: string, advice: string, retry?: () => void } | null} failure
 * @property {Popup[]} popups Closing a popup shows the popup that opened it.
 * @property {string[]} unstoredIds The ids of work that the browser has refused to store.
 * @property {boolean} isPrinting
 * @property {{ of: number, hand: number, moment: number } | null} replay The place in a replay.
 * @property {Record<string, Editor>} editors The user's own text, and each league's file apart.
 * @property {string} editing The key of the editor on the screen.
 * @property {StoredText[]} storedTexts Newest first.
 * @property {boolean} isHelpOpen
 * @property {LeagueState} league
 * @property {UnsavedLeague | null} unsaved
 * @property {ScorerState} scorer
 * @property {PaperState} paper
 */

export const NO_LEAGUE = {
  ...{ access: { id: "", key: null }, page: null, rankBy: "", chosenGame: "", showsAll: false },
  ...{ notAdded: [], codes: [], isBehind: false, search: "", prizes: "10", player: null },
  ...{ typed: {}, cellError: null, isSheetLocked: false },
  slides: { first: 0, since: 0, isHeld: false },
};
export const NO_MATCH = {
  ...{ match: null, past: [], future: [], isFollowing: false },
  ...{ answers: [], standing: null, seen: null, heard: [] },
};

/** @type {Readonly<State>} */
export let state = {
  visit: { page: "" },
  games: [],
  gamesFailed: false,
  job: null,
  message: "",
  ruleSet: { name: "", outcome: "" },
  failure: null,
  popups: [],
  unstoredIds: [],
  isPrinting: false,
  replay: null,
  editors: {},
  editing: "",
  storedTexts: [],
  isHelpOpen: false,
  league: NO_LEAGUE,
  unsaved: null,
  scorer: { ...NO_MATCH, setup: null, joining: null, trouble: "", isLeagueDown: false },
  paper: { photos: [], destination: null, arrival: null, game: "", objections: [] },
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {Partial<State>} [parts] */
export function change(parts) {
  state = { ...state, ...parts };
  for (const watcher of watchers) watcher();
}

/** @param {Partial<LeagueState>} parts */
export const changeLeague = (parts) => change({ league: { ...state.league, ...parts } });

/** @param {Partial<ScorerState>} [parts] */
export const changeScorer = (parts) => change({ scorer: { ...state.scorer, ...parts } });

/** Whether reloading the tab would lose a text, a match or a photo. */
export const hasUnstoredWork = () =>
  state.unstoredIds.length > 0 ||
  state.paper.photos.some(({ status }) => status === "waiting" || status === "read");

/** @type {(id: string, isStored: boolean) => void} */
export function markStored(id, isStored) {
  if (state.unstoredIds.includes(id) !== isStored) return;
  change({
    unstoredIds: isStored
      ? state.unstoredIds.filter((other) => other !== id)
      : [...state.unstoredIds, id],
  });
}

/** @type {(a: readonly unknown[], b: readonly unknown[]) => boolean} */
export const areSame = (a, b) =>
  a.length === b.length && a.every((part, index) => part === b[index]);

/**
 * Calls `react` at once, and again whenever one of the values that `select` returns has changed.
 * @template {readonly unknown[] | []} Parts
 * @param {() => Parts} select
 * @param {(...parts: NoInfer<Parts>) => void} react
 */
export function watch(select, react) {
  let previous = select();
  watchers.push(() => {
    const parts = select();
    if (areSame(parts, previous)) return;
    previous = parts;
    react(...parts);
  });
  react(...previous);
}
