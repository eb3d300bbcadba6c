// The scorer's one state, which only `change` alters.

/**
 * @import { Game, HandVerdict, Verdict } from "#api"
 * @import { Hand, Match } from "./match.js"
 *
 * @typedef {Pick<Game, "game" | "name" | "title" | "players" | "fixed_seats" | "options">} Listed
 * @typedef {{ verdict: Verdict, refusal?: undefined } | { verdict?: undefined, refusal: string }} Answer
 * @typedef {{ place: number, written: Hand, hand: HandVerdict }} Seen The last word on one in play.
 *
 * @typedef {object} Invitation What a league's link says of the match to be played.
 * @property {string} id
 * @property {string} key
 * @property {string} title
 * @property {string} name Of the match. Empty if the key is for any.
 * @property {string} game
 * @property {Match["options"]} options
 * @property {string[]} players
 * @property {string[]} members
 * @property {boolean} isTaken Whether another device has begun it.
 *
 * @typedef {{ league?: Invitation, trouble?: string }} Joining With neither, it is on its way.
 *
 * @typedef {object} State
 * @property {Joining | null} joining
 * @property {boolean} isLeagueAway Whether the last try at saving got no answer.
 * @property {Listed[]} games
 * @property {Match | null} match With none, a match is being set up.
 * @property {Match[]} past
 * @property {Match[]} future
 * @property {[question: string, answer: Answer][]} answers The latest last.
 * @property {Verdict | null} standing The last verdict on the whole match, which may be behind it.
 * @property {Seen | null} seen
 * @property {string[]} heard The findings that have been announced and put away.
 * @property {string} trouble Why the service isn't answering.
 * @property {string} said How the last thing that was asked for went.
 * @property {boolean} isKept Whether the browser has stored the match.
 * @property {boolean} isFollowing Whether another tab changed the match last.
 */

const MOST_STEPS = 100;

export const NO_MATCH = {
  match: null,
  past: [],
  future: [],
  answers: [],
  standing: null,
  seen: null,
  heard: [],
  said: "",
  isFollowing: false,
};

/** @type {State} */
export let state = {
  ...NO_MATCH,
  games: [],
  trouble: "",
  isKept: true,
  joining: null,
  isLeagueAway: false,
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher Called now, and after every change. */
export function watch(watcher) {
  watchers.push(watcher);
  watcher();
}

/** @param {Partial<State>} [parts] */
export function change(parts) {
  state = { ...state, ...parts };
  for (const watcher of watchers) watcher();
}

/**
 * Change the match, by a step that can be undone.
 * @param {(match: Match) => Match} alter
 */
export function step(alter) {
  const { match, past } = state;
  if (!match) return;
  const steps = { past: [...past, match].slice(-MOST_STEPS), future: [] };
  change({ match: alter(match), ...steps, said: "", isFollowing: false });
}

/**
 * Change it by less than a step, such as one digit.
 * @param {(match: Match) => Match} alter
 */
export function touchUp(alter) {
  if (state.match) change({ match: alter(state.match), isFollowing: false });
}

/** @type {(from: "past" | "future", to: "past" | "future") => void} */
function travel(from, to) {
  const [match, left] = [state[from].at(-1), state.match];
  if (!match || !left) return;
  const steps = { [from]: state[from].slice(0, -1), [to]: [...state[to], left] };
  change({ match, ...steps, said: "", isFollowing: false });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");
