// Sends files to a stored league, and asks about any file that may correct an earlier one.

import { say } from "../../app/language.js";
import { state } from "../../app/store.js";
import { contentOf } from "../../files/drafts.js";
import { isFault, PageError } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { askIfItReplaces } from "../views/replacing.js";
import { addEach, freeName, nameFor, numbered } from "./adding.js";

/** @import { Comparison, League, ListedMatch } from "#api" */
/** @import { Draft } from "../../files/drafts.js" */
/** @import { Answer } from "../../scorer/state/editing.js" */
/** @import { Access } from "../../server/leagues.js" */
/** @import { Outcome } from "./adding.js" */

/**
 * @typedef {object} Batch The files that are added together.
 * @property {boolean} areSeveral
 * @property {{ lookAlikes?: string, namesakes?: string }} forAll The user's answers for all
 *   remaining files that look like a league's match, or that share only a name with one.
 * @property {ListedMatch[]} existing The league's matches before the upload.
 * @property {{ name: string }[]} taken Those matches, and the ones just added.
 * @property {string[]} bothPlayed Files that were added despite looking like earlier matches.
 */

/**
 * Waits and retries once if the rate limit is hit, as it can be by a whole season's files.
 * @type {<Answer>(request: () => Promise<Answer>) => Promise<Answer>}
 */
const withRetry = (request) =>
  request().catch(async (error) => {
    const seconds = isFault(error, "too_many_requests") && Number(error.headers.get("Retry-After"));
    if (!seconds || seconds > 60) throw error;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    return request();
  });

/** @type {(access: Access, file: Draft, name: string, etag: string | null) => Promise<unknown>} */
export const putFile = (access, file, name, etag) =>
  withRetry(() =>
    leagues.put(access, name, contentOf(file), etag, { keep: "true", answer: file.answers }),
  );

/**
 * Finds a match that this file may correct. Clubs reuse names, so dates and players must fit too.
 * @type {(name: string, sent: Comparison, existing: ListedMatch[]) => ListedMatch | undefined}
 */
const namesakeOf = (name, { date, players }, existing) =>
  existing.findLast(
    (match) =>
      numbered(match.name, 1) === numbered(name, 1) &&
      match.results.some((result) => {
        if (["unreadable", "ambiguous"].includes(result.status)) return true;
        const strangers = players.filter((player) => !result.players.includes(player));
        if (date && date === result.date) return strangers.length < players.length;
        return !date && strangers.length <= 1;
      }),
  );

/** @type {(access: Access, file: Draft, batch: Batch) => Promise<string>} Returns its name. */
async function putAsNew(access, file, { taken }) {
  for (;;) {
    const name = freeName(nameFor(file.name), taken);
    const error = await putFile(access, file, name, null).then(
      () => null,
      (error) => error,
    );
    if (error && !isFault(error, "name_taken", "match_withdrawn", "match_locked")) throw error;
    taken.push({ name });
    if (!error) return name;
  }
}

/** @type {(access: Access, file: Draft, batch: Batch) => Promise<Outcome>} */
async function add(access, file, batch) {
  const comparison = await withRetry(() => leagues.compare(access, contentOf(file), file.answers));
  const [{ known_as: known, like }, name] = [comparison, nameFor(file.name)];
  if (batch.taken.some((match) => match.name === known)) return "already there";
  if (known) {
    const advice = say("It was added as {name}, which the director removed, and can restore.", {
      name: known,
    });
    throw new PageError("", advice);
  }
  const old = like ?? namesakeOf(name, comparison, batch.existing);
  // One match must not replace a sheet of several, unless the files have the same name.
  const mayReplace = Boolean(old && (old.matches <= comparison.matches || old.name === name));
  const kind = like ? "lookAlikes" : "namesakes";
  let choice = old ? (mayReplace && batch.forAll[kind]) || "" : "add";
  const isAsked = !choice;
  if (old && isAsked) {
    const compare = () => leagues.compare(access, contentOf(file), file.answers, old.name);
    const { changes } = mayReplace ? await withRetry(compare) : comparison;
    const answer = await askIfItReplaces(
      name,
      { ...comparison, changes },
      old,
      mayReplace,
      batch.areSeveral,
    );
    choice = answer.choice || "skip";
    // A shared name alone is too little evidence to replace a match without asking.
    if (answer.isForAll && (like || choice !== "replace")) batch.forAll[kind] = choice;
  }
  if (choice === "skip") return "not added";
  if (old && choice === "replace")
    return putFile(access, file, old.name, old.etag).then(() => "replaced");
  const added = await putAsNew(access, file, batch);
  if (like && mayReplace) batch.bothPlayed.push(added);
  return "added";
}

/** @type {(access: Access, names: string[]) => Promise<void>} The director has just answered them. */
async function dismissLookAlikes(access, names) {
  const { dismissed, etag, role } = await leagues.league(access);
  /** @type {League} */
  const { warnings, excluded } = (await leagues.at(access, "/standings")).json();
  const copies = [...warnings, ...excluded].filter(
    ({ copy_id, file = "" }) => copy_id && names.includes(file),
  );
  const ids = [...new Set(copies.flatMap(({ id }) => id ?? []))];
  if (role === "director" && ids.length > 0)
    await leagues.changeLeague(access, { dismissed: [...dismissed, ...ids] }, etag);
}

/** @param {Draft[]} files */
export async function uploadFiles(files) {
  const { access } = state.league;
  const { matches: existing } = await leagues.matches(access, false);
  const batch = {
    areSeveral: files.length > 1,
    forAll: {},
    existing,
    taken: [...existing],
    bothPlayed: [],
  };
  const summary = await addEach(files, (file) => add(access, file, batch));
  if (batch.bothPlayed.length > 0) await dismissLookAlikes(access, batch.bothPlayed);
  return summary;
}
