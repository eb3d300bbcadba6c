// What the user does to the work by hand.

import { retyped, typed } from "../state/drafts.js";
import { redone, stepTo, undone } from "../state/history.js";
import { workFrom } from "../state/shelf.js";
import { change, state } from "../state/store.js";
import { stop } from "./jobs.js";

/**
 * @import { Draft } from "../state/drafts.js"
 * @import { Shelved, State, Work } from "../state/store.js"
 */

/** @param {Partial<State>} parts */
function edit(parts) {
  stop({ byAChange: true });
  change(parts);
}

/**
 * One step, for a job to take.
 * @param {Partial<Work>} parts
 * @param {string} [burst]
 */
export const step = (parts, burst) => change(stepTo(state, { ...state.work, ...parts }, burst));

/**
 * The work with this text and no files.
 * @param {Draft} draft
 */
export const alone = (draft) => ({ draft, evening: [], opened: null, mending: undefined });

/** @type {(text: string, burst: string | null) => void} */
export function type(text, burst) {
  const { draft: old, opened, mending } = state.work;
  const draft = retyped(old, text);
  // Whatever is typed over one of an evening's files, or a league's, is still that file.
  const kept =
    opened === null && !mending ? {} : { name: old.name, match: old.match, spelling: old.spelling };
  edit(stepTo(state, { ...state.work, draft: { ...draft, ...kept } }, burst));
}

/** @param {string} game */
export const chooseGame = (game) => edit(stepTo(state, { ...state.work, game }));

/** @type {(options: string, burst: string | null) => void} */
export const typeOptions = (options, burst) =>
  edit(stepTo(state, { ...state.work, options }, burst));

export const clear = () => edit(stepTo(state, { ...state.work, ...alone(typed("")) }));

/** @param {Shelved} entry */
export const bringBack = (entry) => edit(stepTo(state, workFrom(entry)));

export function undo() {
  if (state.past.length > 0) edit(undone(state));
}

export function redo() {
  if (state.future.length > 0) edit(redone(state));
}
