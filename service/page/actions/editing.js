// The user's edits to the work, with undo and redo.

import { editedDraft, newDraft } from "../state/drafts.js";
import { redone, stepTo, undone } from "../state/history.js";
import { change, state } from "../state/store.js";
import { workFrom } from "../state/texts.js";
import { stop } from "./jobs.js";

/**
 * @import { Draft } from "../state/drafts.js"
 * @import { StoredText, State, Work } from "../state/store.js"
 */

/** @param {Partial<State>} changes */
function stopJobAndChange(changes) {
  stop({ byAChange: true });
  change(changes);
}

/**
 * Changes the work as one undo step, without stopping the running job.
 * @type {(changes: Partial<Work>, burst?: string) => void}
 */
export const step = (changes, burst) => change(stepTo(state, { ...state.work, ...changes }, burst));

/**
 * Returns the changes that make this draft the whole work, dropping any other files.
 * @param {Draft} draft
 */
export const onlyDraft = (draft) => ({ draft, evening: [], opened: null, mending: undefined });

/** @type {(text: string, burst: string | null) => void} */
export function type(text, burst) {
  const { draft: old, opened, mending } = state.work;
  const draft = editedDraft(old, text);
  // An evening's or a league's file keeps its name and encoding even if all its text is replaced.
  const file =
    opened === null && !mending ? {} : { name: old.name, match: old.match, spelling: old.spelling };
  stopJobAndChange(stepTo(state, { ...state.work, draft: { ...draft, ...file } }, burst));
}

/** @param {string} game */
export const chooseGame = (game) => stopJobAndChange(stepTo(state, { ...state.work, game }));

/** @type {(options: string, burst: string | null) => void} */
export const typeOptions = (options, burst) =>
  stopJobAndChange(stepTo(state, { ...state.work, options }, burst));

export const clear = () =>
  stopJobAndChange(stepTo(state, { ...state.work, ...onlyDraft(newDraft("")) }));

/** @param {StoredText} entry */
export const restoreText = (entry) => stopJobAndChange(stepTo(state, workFrom(entry)));

export function undo() {
  if (state.past.length > 0) stopJobAndChange(undone(state));
}

export function redo() {
  if (state.future.length > 0) stopJobAndChange(redone(state));
}
