// An answer belongs to what was asked. It is shown only while the work would ask the same.

import { contentOf } from "./drafts.js";
import { areSame } from "./store.js";

/**
 * @import { State, Work } from "./store.js"
 * @typedef {readonly unknown[]} Question
 */

/**
 * The evening's files with any correction in the editor, or else the one text.
 * @param {Work} work
 */
export const filesOf = ({ draft, evening, opened }) =>
  evening.length === 0 ? [draft] : evening.map((file, place) => (place === opened ? draft : file));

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
