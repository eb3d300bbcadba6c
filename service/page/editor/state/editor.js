// The state of an editor: the user's work, its undo steps, and the ruling on it.

import { gameCalled } from "../../app/games.js";
import { areSame, change, state } from "../../app/store.js";
import { contentOf } from "../../files/drafts.js";
import * as routes from "../../server/routes.js";

/** @import { Fault, Question, Reading, Verdict } from "#api" */
/** @import { Draft } from "../../files/drafts.js" */

/**
 * @typedef {object} Work Everything that the user has entered. Undo restores an earlier Work.
 * @property {Draft} draft The text in the editor.
 * @property {string} game The user's own game, for a text that doesn't name one.
 * @property {string} options The user's own house rules, for a text that doesn't give them.
 *
 * @typedef {object} Ruling The service's answer about one text: a verdict, or else faults.
 * @property {unknown[]} inputs It is shown only while these are unchanged.
 * @property {string} text The text that its line numbers refer to.
 * @property {Verdict} [verdict]
 * @property {Fault[]} [faults]
 * @property {Question[]} [questions] Set if the faults are questions for the user.
 * @property {number} [matches] How many matches the text has, if it has several.
 * @property {number} [match] Which of them the ruling is on.
 * @property {string | null} [expires] When the verdict's link expires, if it has a link.
 * @property {{ problem: string | null }} [pin] What came of asking the service to keep the link.
 * @property {string} [repairMessage] A message about the repair that was just made.
 *
 * @typedef {object} LeagueFile A league's file, as the league has it.
 * @property {string} name Empty if the file is new.
 * @property {string} etag
 * @property {string} text
 * @property {string} options
 * @property {string[]} [answers]
 * @property {string} [leagueRules] The league's house rules when the match was added.
 *
 * @typedef {object} ReadSheet How the service read a draft, perhaps before its latest edits.
 * @property {string} draftId
 * @property {string | null} separator Null if the draft isn't a sheet.
 * @property {Reading} [reading]
 * @property {string[]} [usedAnswers] Those that this reading or an earlier one has used.
 * @property {unknown[]} [inputs] What the reading was made from.
 * @property {number} [lines] How many lines the text had then.
 *
 * @typedef {object} Editor
 * @property {Work} work
 * @property {Work[]} past
 * @property {Work[]} future What was undone, with the next to redo last.
 * @property {string | null} burst Identifies the latest run of typing, which is one undo step.
 * @property {Ruling | null} ruling The latest ruling. See `currentRuling`.
 * @property {boolean} isChecked Whether a reload should check the work again.
 * @property {boolean} hasRemarks Whether the ruling's link shows the text as it was written.
 * @property {"grid" | "text" | "typing"} view How to show a sheet. With "text" the user has chosen
 *   the text box. With "typing" it stays only until the next check.
 * @property {ReadSheet} [sheet]
 * @property {number} [gridPage] Which of a long sheet's pages the grid shows, from 0.
 * @property {LeagueFile} [file] Set if the work is on a league's file.
 */

export const OWN_EDITOR = "own";

/** @type {(draft: Draft, parts?: Partial<Editor>) => Editor} */
export const newEditor = (draft, parts) => ({
  work: { draft, game: "", options: "" },
  ...{ past: [], future: [], burst: null, ruling: null, isChecked: false, hasRemarks: false },
  view: "grid",
  ...parts,
});

export const editor = () => state.editors[state.editing];

/** @param {Partial<Editor>} parts */
export const changeEditor = (parts) =>
  change({ editors: { ...state.editors, [state.editing]: { ...editor(), ...parts } } });

/** @param {Work} work */
export const inputsOf = (work) => [
  contentOf(work.draft),
  work.draft.match,
  JSON.stringify(routes.queryFor(work)),
];

export function currentRuling() {
  const { ruling, work } = editor();
  return ruling && areSame(ruling.inputs, inputsOf(work)) ? ruling : null;
}

/** What separates the cells of the draft, if it is known to be a sheet. */
export function gridSeparator() {
  const { sheet, work } = editor();
  return sheet?.draftId === work.draft.id ? sheet.separator : null;
}

/** Whether an edit has changed a row or a heading that one of the user's answers was about. */
export function hasLostAnswers() {
  const { sheet: { reading, usedAnswers = [] } = {}, work } = editor();
  const given = (work.draft.answers ?? []).filter((answer) => usedAnswers.includes(answer));
  return (
    Boolean(reading?.tables.length) && given.some((answer) => !reading?.answers.includes(answer))
  );
}

export const showsGrid = () => editor().view === "grid" && gridSeparator() !== null;

/** Lets the grid replace the text box, which it never does under the user's fingers. */
export const endTyping = () => editor().view === "typing" && changeEditor({ view: "grid" });

/**
 * Changes the work as one undo step. No step is ever dropped.
 * @param {Partial<Work>} changes
 * @param {string | null} [burst] Consecutive changes with the same `burst` make a single step.
 */
export function step(changes, burst = null) {
  const old = editor();
  const changed = { work: { ...old.work, ...changes }, isChecked: false, hasRemarks: false };
  if (burst !== null && burst === old.burst) return changeEditor(changed);
  // Unlike in most editors, the undone steps go into the past, where undo can still reach them.
  const past = [...old.past, ...[...old.future].reverse(), old.work];
  return changeEditor({ ...changed, past, future: [], burst });
}

/** @type {(from: "past" | "future", to: "past" | "future") => void} */
export function moveInHistory(from, to) {
  const [old, work] = [editor(), editor()[from].at(-1)];
  const steps = { [from]: old[from].slice(0, -1), [to]: [...old[to], old.work] };
  if (work) changeEditor({ work, ...steps, burst: null, isChecked: false });
}

/** The game whose house rules apply: the league's, or the ruling's, or the one that was chosen. */
export function gameOfWork() {
  const gameOfRuling = editor().file ? null : currentRuling()?.verdict?.game;
  return gameCalled(gameOfRuling ?? routes.queryFor(editor().work).game);
}

export function hasUnsavedChanges({ file, work: { draft } } = editor()) {
  if (String(draft.answers ?? []) !== String(file?.answers ?? [])) return true;
  return draft.text !== file?.text || (draft.rules?.options ?? "") !== file.options;
}
