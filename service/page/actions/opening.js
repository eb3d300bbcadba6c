// Loads files, an example or a blank template into the editor, each as one undo step.

import { isTooLarge, readFiles, TOO_LARGE } from "../files/reading.js";
import { spellingOf } from "../files/spelling.js";
import { say, sayIn } from "../language.js";
import { PageError, refusedAs } from "../server/failures.js";
import * as routes from "../server/routes.js";
import { newDraft, withPlainLineEnds } from "../state/drafts.js";
import { filesOf } from "../state/questions.js";
import { read, remove } from "../state/storage.js";
import { change, state } from "../state/store.js";
import { labelled, sentences } from "../views/words.js";
import { chooseMatch, judge } from "./checking.js";
import { onlyDraft, step } from "./editing.js";
import { loadGames } from "./games.js";
import { run } from "./jobs.js";

/**
 * @import { FileSource } from "../files/reading.js"
 * @import { Draft } from "../state/drafts.js"
 */

const DEFAULT_GAME = "pik-dame";

/**
 * Has the service extract the file's text, as a browser can't read workbooks or older encodings.
 * @type {(file: Draft, signal: AbortSignal) => Promise<Draft>}
 */
async function withText(file, signal) {
  if (!file.original || file.original.text) return file;
  const { bytes } = file.original;
  if (isTooLarge(file))
    throw new PageError(say("That is too much to check."), labelled(file.name, TOO_LARGE).join(""));
  const decoded = await routes
    .text(bytes, signal)
    .catch(refusedAs(say("{file} can’t be opened.", { file: file.name })));
  const text = withPlainLineEnds(decoded.text);
  return { ...file, text, spelling: spellingOf(bytes, decoded), original: { bytes, text } };
}

/** @type {(parts: Parameters<step>[0], status?: string) => void} */
function replaceWork(parts, status = "") {
  const { isOwn, text } = state.work.draft;
  // Loading the same text twice in a row, as a double click does, is one undo step.
  step(parts, parts.draft?.text || undefined);
  const undoHint = isOwn && text.trim() && say("Undo brings your own text back.");
  change({ status: sentences(status, undoHint) });
}

/**
 * Adds to the evening (the files that are ranked together), replacing any file of the same name.
 * @param {Draft[]} files
 */
function addToEvening(files) {
  const [old, evening] = [filesOf(state.work), filesOf(state.work)];
  const indexes = files.map((file) => {
    // A file's name includes its folder only if it was dropped as part of that folder.
    const namesakes = old.filter(({ name }) => `/${name}`.endsWith(`/${file.name}`));
    const index = namesakes.length === 1 ? old.indexOf(namesakes[0]) : evening.length;
    evening[index] = { ...file, name: old[index]?.name ?? file.name };
    return index;
  });
  const opened = files.length === 1 ? indexes[0] : null;
  const added = evening.length - old.length;
  const status = say("Files in the league table: {added} added, {replaced} replaced.", {
    added,
    replaced: files.length - added,
  });
  const draft = opened === null ? newDraft("") : evening[opened];
  // Translators: "Clear" is the button, and "another" is another league table.
  replaceWork({ draft, evening, opened }, sentences(status, say("Clear starts another.")));
}

/** @param {FileSource[]} sources */
export function openFiles(sources) {
  const reading = readFiles(sources); // outside `run`, so that a retry reuses the files' bytes
  run(sayIn("a task, as a noun", "Opening"), async (signal) => {
    const files = await reading;
    signal.throwIfAborted();
    const opened = files.length === 1 && (await withText(files[0], signal));
    if (state.work.evening.length > 0) addToEvening(opened ? [opened] : files);
    else replaceWork(opened ? onlyDraft(opened) : { ...onlyDraft(newDraft("")), evening: files });
    await judge(signal);
  });
}

/** @type {(index: number, match: number | null) => Promise<void>} Opens an evening's file. */
export const openResult = (index, match) =>
  run(sayIn("a task, as a noun", "Opening"), async (signal) => {
    const { evening, opened } = state.work;
    if (evening.length > 0 && index !== opened) {
      const files = filesOf(state.work);
      replaceWork({ draft: await withText(files[index], signal), evening: files, opened: index });
    }
    chooseMatch(match);
    await judge(signal);
  });

/** @param {number} index The file's index in the evening. */
export const removeFile = (index) =>
  run(sayIn("a task, as a noun", "Removing"), async (signal) => {
    const files = filesOf(state.work);
    step({ ...onlyDraft(newDraft("")), evening: files.toSpliced(index, 1) });
    change({ status: say("{file} is removed. Undo brings it back.", { file: files[index].name }) });
    await judge(signal);
  });

/** Opens the log that the scorer left in this tab's storage, if there is one. */
export function openFromScorer() {
  const { name, text } = read("sessionStorage", "from-scorer") ?? {};
  if (typeof text !== "string") return;
  replaceWork(onlyDraft(newDraft(text, { name })));
  remove("sessionStorage", "from-scorer");
  run(sayIn("a task, as a noun", "Checking"), judge);
}

/** @param {string} kind "example", or the name of one of the game's blank templates. */
export const startFrom = (kind) =>
  run(sayIn("a task, as a noun", "Opening"), async (signal) => {
    await loadGames();
    signal.throwIfAborted();
    const [slug, options] = [state.work.game || DEFAULT_GAME, state.work.options.trim()];
    const listed = state.games.find(({ game }) => game === slug) ?? state.games[0];
    if (kind === "example") {
      replaceWork(onlyDraft(newDraft(listed.example_log)));
      return judge(signal);
    }
    const { title, templates } = options ? await routes.game(slug, options, signal) : listed;
    if (!templates[kind])
      return change({ status: say("{game} has no play sheet. Use a log.", { game: title }) });
    const advice =
      kind === "log"
        ? say("Fill it in, then check it.")
        : say("Fill it in, or save it and open it in a spreadsheet.");
    return replaceWork(onlyDraft(newDraft(templates[kind])), advice);
  });
