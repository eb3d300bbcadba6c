// The user's edits to the work. Each one stops a check or a repair that is under way.

import { stopJob } from "../../app/jobs.js";
import { say } from "../../app/language.js";
import { change, state } from "../../app/store.js";
import { editedDraft, newDraft } from "../../files/drafts.js";
import { changeEditor, currentRuling, editor, moveInHistory, step } from "../state/editor.js";
import { workFrom } from "../state/texts.js";
import { check } from "./checking.js";

/** @import { StoredText } from "../state/texts.js" */

function interrupt() {
  const stopped = say("It was stopped, as you made a change.");
  // Keep that message during the next keystrokes, or nobody would see it.
  if (state.message !== stopped) change({ message: "" });
  stopJob(stopped);
}

/** @type {typeof step} */
function edit(changes, burst) {
  interrupt();
  step(changes, burst);
}

/** @type {(text: string, burst: string | null, replacesAll?: boolean) => void} */
export function type(text, burst, replacesAll = false) {
  const { work, file } = editor();
  const { name, match, spelling, rules } = work.draft;
  // A league's file keeps its name and its rules, even if all of its text is replaced.
  const kept = file ? { name, match, spelling, rules } : replacesAll && { rules: undefined };
  if (editor().view === "grid") changeEditor({ view: "typing" });
  edit({ draft: { ...editedDraft(work.draft, text), ...kept } }, burst);
}

/** @type {(text: string, burst: string | null) => void} An edit that was made in the grid. */
export const editCells = (text, burst) =>
  edit({ draft: { ...editor().work.draft, text, isOwn: true } }, burst);

/**
 * Sets the game and the house rules: those that came with the text, or else the user's own.
 * @type {(game: string, options: string) => void}
 */
export function setRules(game, options) {
  const [{ draft }, wasChecked] = [editor().work, currentRuling() !== null];
  if (draft.rules) edit({ draft: { ...draft, rules: { ...draft.rules, game, options } } });
  else edit({ game, options });
  if (wasChecked) check();
}

export const clear = () => edit({ draft: newDraft("") });

/** @param {StoredText} entry */
export const restoreText = (entry) => edit(workFrom(entry));

export const undo = () => [interrupt(), moveInHistory("past", "future")];
export const redo = () => [interrupt(), moveInHistory("future", "past")];
