// Loads a file, an example or a blank template into the editor, each as one undo step.

import { gameCalled, loadGames } from "../../app/games.js";
import { run } from "../../app/jobs.js";
import { say } from "../../app/language.js";
import { change, state } from "../../app/store.js";
import { byId } from "../../components/dom.js";
import { sentences } from "../../components/words.js";
import { newDraft } from "../../files/drafts.js";
import { readFiles, withText } from "../../files/reading.js";
import { openAsLeague } from "../../league/actions/unsaved.js";
import * as routes from "../../server/routes.js";
import { currentRuling, editor, endTyping, step } from "../state/editor.js";
import { judge } from "./checking.js";

/** @import { Draft } from "../../files/drafts.js" */
/** @import { FileSource } from "../../files/reading.js" */

const DEFAULT_GAME = "pik-dame";

/** @type {(draft: Draft, message?: string) => void} */
export function openDraft(draft, message = "") {
  const { isOwn, text } = editor().work.draft;
  // Loading the same text twice in a row, as a double click does, is one undo step.
  step({ draft }, draft.text || null);
  endTyping();
  const undoHint = isOwn && text.trim() && say("Undo brings your own text back.");
  change({ message: sentences(message, undoHint) });
}

/**
 * One match opens in the editor. Several open as an unsaved league.
 * @param {FileSource[]} sources
 */
export function openFiles(sources) {
  const reading = readFiles(sources); // outside `run`, so that a retry reuses the files' bytes
  run(say("Opening…"), async (signal) => {
    const files = await reading;
    signal.throwIfAborted();
    if (files.length === 1) {
      openDraft(await withText(files[0], { signal }));
      await judge(signal);
    }
    if (files.length > 1 || currentRuling()?.matches) openAsLeague(files, editor().work);
  });
}

/** @param {string} kind "example", or the name of one of the game's blank templates. */
export function startFrom(kind) {
  const { game: chosen, options } = editor().work;
  if (kind !== "example" && !chosen) {
    byId("game").focus();
    return change({ message: say("Choose a game first.") });
  }
  return run(say("Opening…"), async (signal) => {
    await loadGames();
    signal.throwIfAborted();
    const listed = gameCalled(chosen || DEFAULT_GAME) ?? state.games[0];
    if (kind === "example") {
      openDraft(newDraft(listed.example_log));
      return judge(signal);
    }
    const { title, templates } = options ? await routes.game(chosen, options, signal) : listed;
    if (!templates[kind])
      return change({ message: say("{game} has no play sheet. Use a log.", { game: title }) });
    const advice =
      kind === "log"
        ? say("Fill it in, then check it.")
        : say("Fill it in, or save it and open it in a spreadsheet.");
    return openDraft(newDraft(templates[kind]), advice);
  });
}
