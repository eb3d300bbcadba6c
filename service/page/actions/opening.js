// Put something else in the editor: files, an example or a blank. Each is a step to undo.

import { readFiles } from "../files/reading.js";
import { spellingOf } from "../files/spelling.js";
import { Refused, Trouble } from "../server/failures.js";
import * as routes from "../server/routes.js";
import { typed, withPlainLineEnds } from "../state/drafts.js";
import { filesOf } from "../state/questions.js";
import { change, state } from "../state/store.js";
import { chooseMatch, judge } from "./checking.js";
import { alone, step } from "./editing.js";
import { needGames } from "./games.js";
import { run } from "./jobs.js";

/**
 * @import { Given } from "../files/reading.js"
 * @import { Draft } from "../state/drafts.js"
 */

const USUAL_EXAMPLE = "pik-dame";

/**
 * The service reads the file, as only it knows workbooks and older encodings.
 * @type {(file: Draft, signal: AbortSignal) => Promise<Draft>}
 */
async function withText(file, signal) {
  if (!file.original || file.original.text) return file;
  const { bytes } = file.original;
  const read = await routes.text(bytes, signal).catch((error) => {
    if (!(error instanceof Refused && error.isAboutTheInput)) throw error;
    throw new Trouble(`${file.name} can’t be opened.`, error.shown.advice);
  });
  const text = withPlainLineEnds(read.text);
  return { ...file, text, spelling: spellingOf(bytes, read), original: { bytes, text } };
}

/**
 * @param {Parameters<step>[0]} parts
 * @param {string} [status]
 */
function replace(parts, status = "") {
  const { isOwn, text } = state.work.draft;
  // The same text twice running, as by a double click, is one step.
  step(parts, parts.draft?.text || undefined);
  const comfort = isOwn && text.trim() ? " Undo brings your own text back." : "";
  change({ status: (status + comfort).trim() });
}

/**
 * One of the evening's files, dropped again, takes its own place.
 * @param {Draft} draft
 */
function takeOneFile(draft) {
  const evening = state.work.evening.length > 0 ? filesOf(state.work) : [];
  const [namesake, another] = evening.filter(({ name }) => name.split("/").at(-1) === draft.name);
  if (!namesake || another) return replace(alone(draft));
  const parts = {
    draft: { ...draft, name: namesake.name },
    evening,
    opened: evening.indexOf(namesake),
  };
  return replace(parts, `It has taken the place of ${namesake.name} in the league table.`);
}

/** @param {Given[]} given */
export function openFiles(given) {
  const reading = readFiles(given); // once, so that trying again sends what was dropped
  run("Opening", async (signal) => {
    const files = await reading;
    signal.throwIfAborted();
    if (files.length === 1) takeOneFile(await withText(files[0], signal));
    else replace({ draft: typed(""), evening: files, opened: null });
    await judge(signal);
  });
}

/**
 * @param {number} place In the evening.
 * @param {number | null} match
 */
export const openResult = (place, match) =>
  run("Opening", async (signal) => {
    const { evening, opened } = state.work;
    if (evening.length > 0 && place !== opened) {
      const files = filesOf(state.work);
      replace({ draft: await withText(files[place], signal), evening: files, opened: place });
    }
    chooseMatch(match);
    await judge(signal);
  });

/** @param {string} kind "example", or one of a game's blanks. */
export const startFrom = (kind) =>
  run("Opening", async (signal) => {
    await needGames();
    signal.throwIfAborted();
    const [slug, options] = [state.work.game || USUAL_EXAMPLE, state.work.options.trim()];
    const usual = state.games.find(({ game }) => game === slug) ?? state.games[0];
    if (kind === "example") {
      replace(alone(typed(usual.example_log)));
      return judge(signal);
    }
    const { name, templates } = options ? await routes.game(slug, options, signal) : usual;
    if (!templates[kind]) return change({ status: `${name} has no play sheet. Use a log.` });
    const next = kind === "log" ? "then check it" : "or save it and open it in a spreadsheet";
    return replace(alone(typed(templates[kind])), `Fill it in, ${next}.`);
  });
