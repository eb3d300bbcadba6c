// The scorer's state and its undo history. Only `change` alters the state.

/**
 * @import { Game, HandVerdict, Verdict } from "#api"
 * @import { Hand, Match } from "./match.js"
 *
 * @typedef {Pick<Game, "game" | "name" | "title" | "players" | "fixed_seats" | "options">} GameInfo
 * @typedef {{ verdict: Verdict, refusal?: undefined } | { verdict?: undefined, refusal: string }} Answer
 * @typedef {{ place: number, written: Hand, hand: HandVerdict }} Seen `place` is the hand's index.
 *
 * @typedef {object} Invitation What a league's link says about the match to be played.
 * @property {string} id
 * @property {string} key
 * @property {string} title
 * @property {string} name The match's name, or "" if the key is valid for any match.
 * @property {string} game
 * @property {Match["options"]} options
 * @property {string[]} players
 * @property {string[]} members Everyone in the standings, to suggest as names.
 * @property {boolean} isTaken Whether another device has begun this match.
 *
 * @typedef {{ league?: Invitation, trouble?: string }} Joining Empty while it is loading.
 *
 * @typedef {object} State
 * @property {Joining | null} joining
 * @property {boolean} isLeagueDown Whether the last upload got no response.
 * @property {GameInfo[]} games
 * @property {Match | null} match Null while a match is being set up.
 * @property {Match[]} past
 * @property {Match[]} future
 * @property {[question: string, answer: Answer][]} answers Oldest first.
 * @property {Verdict | null} standing The last verdict on the whole match. It may be out of date.
 * @property {Seen | null} seen The last verdict on a hand in play, and the hand as it was sent.
 * @property {string[]} heard The keys of the findings that the user has dismissed.
 * @property {string} trouble Why the service isn't answering.
 * @property {string} message The outcome of the user's last action.
 * @property {boolean} isKept Whether the browser has stored the match.
 * @property {boolean} isFollowing Whether another tab changed the match last.
 */

const MAX_UNDO_STEPS = 100;

export const NO_MATCH = {
  match: null,
  past: [],
  future: [],
  answers: [],
  standing: null,
  seen: null,
  heard: [],
  message: "",
  isFollowing: false,
};

/** @type {State} */
export let state = {
  ...NO_MATCH,
  games: [],
  trouble: "",
  isKept: true,
  joining: null,
  isLeagueDown: false,
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher Called now, and after every change. */
export function watch(watcher) {
  watchers.push(watcher);
  watcher();
}

/** @param {Partial<State>} [changes] */
export function change(changes) {
  state = { ...state, ...changes };
  for (const watcher of watchers) watcher();
}

/** @param {(match: Match) => Match} edit A change that Undo can take back. */
export function editMatch(edit) {
  const { match, past } = state;
  if (!match) return;
  const steps = { past: [...past, match].slice(-MAX_UNDO_STEPS), future: [] };
  change({ match: edit(match), ...steps, message: "", isFollowing: false });
}

/** @param {(match: Match) => Match} edit */
export function editWithoutUndo(edit) {
  if (state.match) change({ match: edit(state.match), isFollowing: false });
}

/** @type {(from: "past" | "future", to: "past" | "future") => void} */
function moveInHistory(from, to) {
  const [match, current] = [state[from].at(-1), state.match];
  if (!match || !current) return;
  const steps = { [from]: state[from].slice(0, -1), [to]: [...state[to], current] };
  change({ match, ...steps, message: "", isFollowing: false });
}

export const undo = () => moveInHistory("past", "future");
export const redo = () => moveInHistory("future", "past");
