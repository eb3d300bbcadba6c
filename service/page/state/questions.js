// A question lists the inputs of a request. An answer is shown only while those are unchanged.

import { contentOf } from "./drafts.js";
import { areSame } from "./store.js";

/**
 * @import { State, Work } from "./store.js"
 * @typedef {readonly unknown[]} Question
 */

/**
 * Returns the evening's files, with any edit to the open file, or else just the draft.
 * @param {Work} work
 */
export const filesOf = ({ draft, evening, opened }) =>
  evening.length === 0 ? [draft] : evening.map((file, index) => (index === opened ? draft : file));

/** @type {(work: Work) => Question} */
export const rulingQuestion = ({ draft, game, options }) => [
  contentOf(draft),
  draft.match,
  game,
  options.trim(),
];

/** @type {(work: Work) => Question} */
export const standingsQuestion = (work) => [
  ...filesOf(work).map(contentOf),
  work.game,
  work.options.trim(),
];

/** @param {State} state */
export const currentRuling = ({ ruling, work }) =>
  ruling && areSame(ruling.question, rulingQuestion(work)) ? ruling : null;

/** @param {State} state */
export const currentStandings = ({ standings, work }) =>
  standings && areSame(standings.question, standingsQuestion(work)) ? standings : null;
