// Starts an unsaved league from some files, and keeps it as a league that the server stores.

import { say } from "../../app/language.js";
import { ask } from "../../app/popups.js";
import { changeLeague, state } from "../../app/store.js";
import { discardEditor } from "../../editor/state/keeping.js";
import { Refused } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { keys } from "../../storage/storage.js";
import { USUAL_RANKING } from "../rankings.js";
import { addEach } from "../sources/adding.js";
import { countedFiles, setUnsaved, takeCommonestGame, unsavedLeague } from "../sources/unsaved.js";
import { putFile } from "../sources/uploading.js";
import { isUnsaved, UNSAVED } from "../state.js";
import { makeLeague, openOwnLeague } from "./directing.js";
import { act } from "./showing.js";

/** @import { Draft } from "../../files/drafts.js" */
/** @import { Access } from "../../server/leagues.js" */
/** @import { Chosen, UnsavedLeague } from "../sources/unsaved.js" */

const DEFAULT_SETTINGS = {
  ...{ name: "", game: "", options: {}, aliases: {}, dismissed: [] },
  ...USUAL_RANKING,
};

/** @param {Access} league Opens it without forgetting which files weren't added. */
function openAfterAdding(league) {
  const { notAdded } = state.league;
  openOwnLeague(league);
  changeLeague({ notAdded });
}

/** @type {(files: Draft[], chosen?: Chosen) => Promise<void>} `chosen` is given for a new league. */
export const addToUnsaved = (files, chosen) =>
  act(say("Adding…"), async () => {
    const summary = await unsavedLeague.addFiles(files);
    try {
      if (chosen || !state.unsaved?.settings.game) await takeCommonestGame(chosen);
    } finally {
      openAfterAdding({ id: UNSAVED, key: null });
    }
    return !chosen && summary;
  });

export function discardUnsaved() {
  const stored = keys("sessionStorage", "editor:").map((key) => key.slice("editor:".length));
  for (const key of [...stored, ...Object.keys(state.editors)])
    if (key.startsWith(`${UNSAVED}/`)) discardEditor(key);
  if (isUnsaved()) changeLeague({ page: null });
  setUnsaved(null);
}

/** @type {(files: Draft[], chosen: Chosen) => Promise<void>} */
export async function openAsLeague(files, chosen) {
  const question = say("Do these files belong to your unsaved league?");
  const advice = say("Starting a new league discards that one, with any fixes to its files.");
  const choices = { add: say("Add them to it"), new: say("Start a new league"), "": say("Cancel") };
  const choice = state.unsaved ? await ask(question, advice, choices) : "new";
  if (choice === "new") {
    discardUnsaved();
    setUnsaved({ settings: { ...DEFAULT_SETTINGS, game: chosen.game }, files: [], removed: [] });
  }
  if (choice) await addToUnsaved(files, choice === "new" ? chosen : undefined);
}

/** @param {string} name The unsaved league stays until every file has been dealt with. */
export const keepUnsaved = (name) =>
  act(say("Making the league…"), async () => {
    const league = /** @type {UnsavedLeague} */ (state.unsaved);
    // After a failure part of the way, go on with the same league instead of making another.
    const access = league.keptAs ?? (await makeLeague({ ...league.settings, name }));
    setUnsaved({ ...league, keptAs: access });
    const unsent = new Set(countedFiles());
    const summary = await addEach([...unsent], async (file) => {
      const etag = league.keptAs ? await leagues.etagOf(access, file.name) : null;
      await putFile(access, file, file.name, etag).catch((error) => {
        // A file that no league takes, such as a picture, needn't be sent again.
        if (error instanceof Refused && error.isAboutTheInput) unsent.delete(file);
        throw error;
      });
      unsent.delete(file);
      return "added";
    });
    if (unsent.size > 0) return summary;
    discardUnsaved();
    openAfterAdding(access);
    return summary;
  });
