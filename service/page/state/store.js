// The page's one state. `change` is the only way to alter it, and views `watch` it.

import { typed } from "./drafts.js";

/**
 * @import { Fault, Game, Verdict, BatchResult, League } from "#api"
 * @import { Draft } from "./drafts.js"
 * @import { Question } from "./questions.js"
 *
 * @typedef {object} Work All that the user has given. Undo brings back an earlier one.
 * @property {Draft} draft The one in the editor.
 * @property {string} game For a text that doesn't name it.
 * @property {string} options House rules, for a text that doesn't give them.
 * @property {Draft[]} evening The files of a league table.
 * @property {number | null} opened Which of them the draft stands for.
 * @property {Mending} [mending] The league's file that the draft is a copy of.
 *
 * @typedef {{ id: string, title: string, name: string }} OfALeague Its id and name, and a file's.
 * @typedef {OfALeague & { etag: string, text: string, options: string,
 *   directions: { players: string, figures: string | null } }} Mending As the league has it.
 *
 * @typedef {object} Ruling The service's answer about one text: a verdict, or else faults.
 * @property {Question} question
 * @property {string} text The one whose lines it counts.
 * @property {Verdict} [verdict]
 * @property {string | null} [expires] When the verdict's link does, if it has one.
 * @property {string} [mended] The repair that led to it, in words.
 * @property {Fault[]} [faults]
 * @property {OfALeague & { withheld: boolean }} [visited] It is about a league's match, not the work.
 *
 * @typedef {object} Standings The service's answer about an evening.
 * @property {Question} question
 * @property {BatchResult[]} results Each `index` is a place in the evening.
 * @property {number[]} tooLarge The files that weren't sent.
 * @property {League} league Its `index` is a place in `order`.
 * @property {number[]} order The evening's files, as they were sent for the league.
 *
 * @typedef {{ key: string, time: number } & Pick<Draft, "text" | "name" | "spelling">
 *   & Pick<Work, "game" | "options">} Shelved A text that the browser keeps.
 *
 * @typedef {object} State
 * @property {Work} work
 * @property {Work[]} past
 * @property {Work[]} future What was undone, with the next to redo last.
 * @property {string | null} burst The run of typing that led to the work, which is one step.
 * @property {Ruling | null} ruling The latest. It is shown only beside the work that it answers.
 * @property {Standings | null} standings Likewise.
 * @property {{ hand: number, moment: number } | null} watching In the replay, once it is moved.
 * @property {string | null} busy What is under way, such as "Checking".
 * @property {{ heading: string, advice: string, canRetry: boolean } | null} trouble
 * @property {string} status
 * @property {Game[]} games
 * @property {boolean} gamesFailed
 * @property {boolean} helpIsOpen
 * @property {Shelved[]} shelf Newest first.
 * @property {string[]} unkept The ids of drafts that the browser wouldn't store, and aren't saved.
 */

/** @type {Readonly<State>} */
export let state = {
  work: { draft: typed(""), game: "", options: "", evening: [], opened: null },
  past: [],
  future: [],
  burst: null,
  ruling: null,
  standings: null,
  watching: null,
  busy: null,
  trouble: null,
  status: "",
  games: [],
  gamesFailed: false,
  helpIsOpen: false,
  shelf: [],
  unkept: [],
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {Partial<State>} parts */
export function change(parts) {
  state = { ...state, ...parts };
  for (const watcher of watchers) watcher();
}

/** @type {(one: readonly unknown[], other: readonly unknown[]) => boolean} */
export const areSame = (one, other) =>
  one.length === other.length && one.every((part, place) => part === other[place]);

/**
 * Call `react` now, and whenever one of the parts that `select` picks is another.
 * @template {readonly unknown[] | []} Parts
 * @param {(state: State) => Parts} select
 * @param {(...parts: NoInfer<Parts>) => void} react
 */
export function watch(select, react) {
  let seen = select(state);
  watchers.push(() => {
    const parts = select(state);
    if (areSame(parts, seen)) return;
    seen = parts;
    react(...parts);
  });
  react(...seen);
}
