// Put something else in the editor: files, an example or a blank. Each is a step to undo.

import { isTooLarge, readFiles, TOO_LARGE } from "../files/reading.js";
import { spellingOf } from "../files/spelling.js";
import { say, sayIn } from "../language.js";
import { refusedAs, Trouble } from "../server/failures.js";
import * as routes from "../server/routes.js";
import { typed, withPlainLineEnds } from "../state/drafts.js";
import { filesOf } from "../state/questions.js";
import { read, remove } from "../state/storage.js";
import { change, state } from "../state/store.js";
import { labelled, sentences } from "../views/words.js";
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
  if (isTooLarge(file))
    throw new Trouble(say("That is too much to check."), labelled(file.name, TOO_LARGE).join(""));
  const read = await routes
    .text(bytes, signal)
    .catch(refusedAs(say("{file} can’t be opened.", { file: file.name })));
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
  const comfort = isOwn && text.trim() && say("Undo brings your own text back.");
  change({ status: sentences(status, comfort) });
}

/**
 * More files join the evening, each in the place of any file of its name.
 * @param {Draft[]} files
 */
function joinEvening(files) {
  const [old, evening] = [filesOf(state.work), filesOf(state.work)];
  const places = files.map((file) => {
    // One that came in a folder has that in its name, and dropped alone it hasn't.
    const namesakes = old.filter(({ name }) => `/${name}`.endsWith(`/${file.name}`));
    const place = namesakes.length === 1 ? old.indexOf(namesakes[0]) : evening.length;
    evening[place] = { ...file, name: old[place]?.name ?? file.name };
    return place;
  });
  const opened = files.length === 1 ? places[0] : null;
  const added = evening.length - old.length;
  const status = say("Files in the league table: {added} added, {replaced} replaced.", {
    added,
    replaced: files.length - added,
  });
  const draft = opened === null ? typed("") : evening[opened];
  // Translators: "Clear" is the button, and "another" is another league table.
  replace({ draft, evening, opened }, sentences(status, say("Clear starts another.")));
}

/** @param {Given[]} given */
export function openFiles(given) {
  const reading = readFiles(given); // once, so that trying again sends what was dropped
  run(sayIn("a task, as a noun", "Opening"), async (signal) => {
    const files = await reading;
    signal.throwIfAborted();
    const opened = files.length === 1 && (await withText(files[0], signal));
    if (state.work.evening.length > 0) joinEvening(opened ? [opened] : files);
    else replace(opened ? alone(opened) : { ...alone(typed("")), evening: files });
    await judge(signal);
  });
}

/**
 * @param {number} place In the evening.
 * @param {number | null} match
 */
export const openResult = (place, match) =>
  run(sayIn("a task, as a noun", "Opening"), async (signal) => {
    const { evening, opened } = state.work;
    if (evening.length > 0 && place !== opened) {
      const files = filesOf(state.work);
      replace({ draft: await withText(files[place], signal), evening: files, opened: place });
    }
    chooseMatch(match);
    await judge(signal);
  });

/** @param {number} place In the evening. */
export const removeFile = (place) =>
  run(sayIn("a task, as a noun", "Removing"), async (signal) => {
    const files = filesOf(state.work);
    step({ ...alone(typed("")), evening: files.toSpliced(place, 1) });
    change({ status: say("{file} is removed. Undo brings it back.", { file: files[place].name }) });
    await judge(signal);
  });

/** The scorer leaves a match's log in this tab, and then comes here. */
export function openFromScorer() {
  const { name, text } = read("sessionStorage", "from-scorer") ?? {};
  if (typeof text !== "string") return;
  replace(alone(typed(text, { name })));
  remove("sessionStorage", "from-scorer");
  run(sayIn("a task, as a noun", "Checking"), judge);
}

/** @param {string} kind "example", or one of a game's blanks. */
export const startFrom = (kind) =>
  run(sayIn("a task, as a noun", "Opening"), async (signal) => {
    await needGames();
    signal.throwIfAborted();
    const [slug, options] = [state.work.game || USUAL_EXAMPLE, state.work.options.trim()];
    const usual = state.games.find(({ game }) => game === slug) ?? state.games[0];
    if (kind === "example") {
      replace(alone(typed(usual.example_log)));
      return judge(signal);
    }
    const { title, templates } = options ? await routes.game(slug, options, signal) : usual;
    if (!templates[kind])
      return change({ status: say("{game} has no play sheet. Use a log.", { game: title }) });
    const next =
      kind === "log"
        ? say("Fill it in, then check it.")
        : say("Fill it in, or save it and open it in a spreadsheet.");
    return replace(alone(typed(templates[kind])), next);
  });
