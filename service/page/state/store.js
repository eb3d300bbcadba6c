// The club page's state. `change` is the only way to alter it, and views `watch` it.

import { newDraft } from "./drafts.js";

/**
 * @import { Fault, Game, Verdict, BatchResult, League } from "#api"
 * @import { Draft } from "./drafts.js"
 * @import { Question } from "./questions.js"
 *
 * @typedef {object} Work Everything that the user has entered. Undo restores an earlier Work.
 * @property {Draft} draft The text in the editor.
 * @property {string} game The game, for a text that doesn't name one.
 * @property {string} options House rules, for a text that doesn't give them.
 * @property {Draft[]} evening The files that are ranked together in the standings.
 * @property {number | null} opened The index in `evening` of the file that the draft is a copy of.
 * @property {LeagueFile} [mending] The league's file that the user is correcting in the draft.
 *
 * @typedef {{ id: string, title: string, name: string }} LeagueMatch A league's id and title, and a match's name.
 * @typedef {LeagueMatch & { etag: string, text: string, options: string,
 *   directions: { players: string, figures: string | null } }} LeagueFile A file as last saved.
 *
 * @typedef {object} Ruling The service's answer about one text: a verdict, or else faults.
 * @property {Question} question
 * @property {string} text The text that its line numbers refer to.
 * @property {Verdict} [verdict]
 * @property {string | null} [expires] When the verdict's link expires, if it has a link.
 * @property {string} [repairMessage] A message about the repair that was just made.
 * @property {Fault[]} [faults]
 * @property {LeagueMatch & { withheld: boolean }} [visited] Set if the ruling is on a league's match.
 *
 * @typedef {object} Standings The service's answer about an evening.
 * @property {Question} question
 * @property {BatchResult[]} results Each result's `index` is an index in the evening.
 * @property {number[]} tooLarge The indexes of the files that were too large to send.
 * @property {League} league Each `index` in it is an index in `order`.
 * @property {number[]} order The indexes of the evening's files, in the order they were sent.
 *
 * @typedef {{ key: string, time: number } & Pick<Draft, "text" | "name" | "spelling">
 *   & Pick<Work, "game" | "options">} StoredText A text that the browser keeps.
 *
 * @typedef {object} State
 * @property {Work} work
 * @property {Work[]} past
 * @property {Work[]} future What was undone, with the next to redo last.
 * @property {string | null} burst Identifies the latest run of typing, which is one undo step.
 * @property {Ruling | null} ruling The latest ruling. See `currentRuling`.
 * @property {Standings | null} standings The latest standings. See `currentStandings`.
 * @property {{ hand: number, moment: number } | null} watching The replay's chosen position.
 * @property {string | null} busy What is under way, such as "Checking".
 * @property {{ heading: string, advice: string, canRetry: boolean } | null} failure
 * @property {string} status
 * @property {Game[]} games
 * @property {boolean} gamesFailed
 * @property {boolean} helpIsOpen
 * @property {StoredText[]} storedTexts Newest first.
 * @property {string[]} unkept The ids of drafts that are neither stored in the browser nor saved.
 */

/** @type {Readonly<State>} */
export let state = {
  work: { draft: newDraft(""), game: "", options: "", evening: [], opened: null },
  past: [],
  future: [],
  burst: null,
  ruling: null,
  standings: null,
  watching: null,
  busy: null,
  failure: null,
  status: "",
  games: [],
  gamesFailed: false,
  helpIsOpen: false,
  storedTexts: [],
  unkept: [],
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {Partial<State>} parts */
export function change(parts) {
  state = { ...state, ...parts };
  for (const watcher of watchers) watcher();
}

/** @type {(a: readonly unknown[], b: readonly unknown[]) => boolean} */
export const areSame = (a, b) =>
  a.length === b.length && a.every((part, index) => part === b[index]);

/**
 * Calls `react` at once, and again whenever one of the values that `select` returns has changed.
 * @template {readonly unknown[] | []} Parts
 * @param {(state: State) => Parts} select
 * @param {(...parts: NoInfer<Parts>) => void} react
 */
export function watch(select, react) {
  let previous = select(state);
  watchers.push(() => {
    const parts = select(state);
    if (areSame(parts, previous)) return;
    previous = parts;
    react(...parts);
  });
  react(...previous);
}
