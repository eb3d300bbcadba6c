// Saves the editor's work on a league's file to the league, or discards it.

import { go } from "../../app/address.js";
import { say } from "../../app/language.js";
import { changeLeague, state } from "../../app/store.js";
import { showRuling } from "../../editor/actions/checking.js";
import { changeEditor, editor, hasUnsavedChanges } from "../../editor/state/editor.js";
import { discardEditor, earlierEditor } from "../../editor/state/keeping.js";
import { isFault, PageError, Refused, refusedAs } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { editorKeyOf, linkTo } from "../state.js";
import { act, source } from "./showing.js";

/** @import { LeagueFile } from "../../editor/state/editor.js" */

/** @type {(file: LeagueFile, error: unknown) => Promise<never>} */
async function throwSaveError(file, error) {
  if (!isFault(error, "changed_meanwhile")) {
    if (error instanceof Refused && error.isAboutTheInput && editor().file === file)
      showRuling({ faults: error.faults, questions: error.questions }); // which marks their lines
    return refusedAs(say("It wasn’t saved."))(error);
  }
  const { etag } = await leagues.versions(state.league.access, file.name);
  if (editor().file === file) changeEditor({ file: { ...file, etag } }); // so that saving again works
  const advice = say(
    "Open the match from the league to see theirs. Or save again: yours then counts, and theirs is kept as an earlier version.",
  );
  throw new PageError(say("Somebody else has changed this file, so yours wasn’t saved."), advice);
}

/** @type {(key: string, href: string) => void} */
function leave(key, href) {
  const isOnScreen = state.editing === key && state.visit.page === "league";
  if (isOnScreen) changeLeague({ page: null });
  discardEditor(key);
  if (isOnScreen) go(href);
}

export const discardChanges = () => leave(state.editing, linkTo("matches"));

export function saveToLeague() {
  const [key, { file, work, ruling }] = [state.editing, editor()];
  if (!file) return;
  const { draft } = work;
  act(say("Saving…"), async () => {
    const saving = file.name ? source().saveFile(file, draft) : source().addFiles([draft]);
    const outcome = await saving.catch((error) => throwSaveError(file, error));
    if (!file.name && state.league.notAdded.length > 0) return outcome;
    const view =
      file.name && ruling?.verdict ? linkTo("match", file.name, ruling.match) : linkTo("matches");
    leave(key, view);
    return file.name ? say("Saved to the league.") : outcome;
  });
}

/** @param {string} name Whether this tab has changes to a league's file that aren't saved. */
export function isBeingFixed(name) {
  const opened = earlierEditor(editorKeyOf(name));
  return opened !== null && hasUnsavedChanges(opened);
}
