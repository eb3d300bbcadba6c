// Saves the editor's work on a league's file to the league, or discards it.

import { addressParts, go } from "../../app/address.js";
import { say } from "../../app/language.js";
import { ask } from "../../app/popups.js";
import { changeLeague, state } from "../../app/store.js";
import { showRuling } from "../../editor/actions/checking.js";
import { editor, hasUnsavedChanges } from "../../editor/state/editor.js";
import { discardEditor, earlierEditor } from "../../editor/state/keeping.js";
import { contentOf } from "../../files/drafts.js";
import { isFault, PageError, Refused, refusedAs } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { editorKeyOf, linkTo } from "../state.js";
import { changesView } from "../views/replacing.js";
import { act, source } from "./showing.js";

/** @import { LeagueFile } from "../../editor/state/editor.js" */
/** @import { Draft } from "../../files/drafts.js" */

/** @type {(file: LeagueFile, draft: Draft, error: unknown) => Promise<unknown>} */
async function handleSaveError(file, draft, error) {
  if (!isFault(error, "changed_meanwhile")) {
    if (error instanceof Refused && error.isAboutTheInput && editor().file === file)
      showRuling({ faults: error.faults, questions: error.questions }); // which marks their lines
    return refusedAs(say("It wasn’t saved."))(error);
  }
  return replaceAfterAsking(file, draft);
}

/** @type {(file: LeagueFile, draft: Draft) => Promise<unknown>} */
async function replaceAfterAsking(file, draft) {
  const { access } = state.league;
  const { etag } = await leagues.versions(access, file.name);
  const { changes = [] } = await leagues.compare(
    access,
    contentOf(draft),
    draft.answers,
    file.name,
  );
  const question = say("Somebody else has changed this match. Replace their version with yours?");
  const choices = { replace: say("Replace"), "": say("Cancel") };
  if (await ask(question, changesView(changes), choices)) return save({ ...file, etag }, draft);
  const advice = say("To start again from their version, press Cancel, and then Fix.");
  throw new PageError(say("Your version wasn’t saved."), advice);
}

/** @type {(file: LeagueFile, draft: Draft) => Promise<unknown>} */
function save(file, draft) {
  const saving = file.name ? source().saveFile(file, draft) : source().addFiles([draft]);
  return saving.catch((error) => handleSaveError(file, draft, error));
}

/** @type {(key: string, href: string) => void} */
function leave(key, href) {
  const isFixing = state.visit.page === "league" && addressParts()["view"] === "fix";
  const isOnScreen = isFixing && state.editing === key;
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
    const outcome = await save(file, draft);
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
