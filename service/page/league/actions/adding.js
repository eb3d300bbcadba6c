// Adds files to a league one at a time, and asks about any file that may correct an earlier one.

import { isTooLarge, TOO_LARGE } from "../../files/reading.js";
import { say, sayPlural } from "../../language.js";
import { isFault, PageError, Refused } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { contentOf } from "../../state/drafts.js";
import { sentences } from "../../views/words.js";
import { change, linkTo, shown, state } from "../store.js";
import { askIfItReplaces } from "../views/replacing.js";
import { act, refresh, report } from "./showing.js";

/**
 * @import { Comparison, KeptMatch, ListedMatch } from "#api"
 * @import { Draft } from "../../state/drafts.js"
 *
 * @typedef {"added" | "replaced" | "already there" | "not added"} Outcome
 *
 * @typedef {object} Upload The files that are added together.
 * @property {boolean} areSeveral
 * @property {{ lookAlikes?: string, namesakes?: string }} forAll The user's answers for all
 *   remaining files that look like a league's match, or that share only a name with one.
 * @property {ListedMatch[]} existing The league's matches before the upload.
 * @property {Set<string>} names The names of the league's matches, including those just added.
 * @property {string[]} bothPlayed Files that were added despite looking like earlier matches.
 */

const MAX_NAME_LENGTH = 110; // leaves room to add a number, such as " (2)"
const NUMBER_AND_EXTENSION = /( \(\d+\))?(\.\w{1,4})?$/;

/** @param {string} path */
const nameFor = (path) => [...path.replaceAll("/", " – ")].slice(-MAX_NAME_LENGTH).join("").trim();

/** @type {(name: string, copy: number) => string} */
const numbered = (name, copy) =>
  name.replace(NUMBER_AND_EXTENSION, copy > 1 ? ` (${copy})$2` : "$2");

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

/** @type {(file: Draft, name: string, etag: string | null) => Promise<KeptMatch>} */
async function put(file, name, etag) {
  const send = () => leagues.put(state.access, name, contentOf(file), etag, { keep: "true" });
  return (await withRetry(send)).json().kept;
}

/**
 * Adds the file under its own name, with a number after the name if that is taken.
 * @type {(file: Draft, upload: Upload) => Promise<KeptMatch>}
 */
async function putAsNew(file, { existing }) {
  for (let copy = 1; ; copy++) {
    const name = copy > 1 ? numbered(nameFor(file.name), copy) : nameFor(file.name);
    try {
      if (!existing.some((match) => match.name === name)) return await put(file, name, null);
    } catch (error) {
      if (!isFault(error, "name_taken", "match_withdrawn", "match_locked")) throw error;
    }
  }
}

/**
 * Finds a match that this file may correct. Clubs reuse names, so dates and players must fit too.
 * @type {(name: string, sent: Comparison, existing: ListedMatch[]) => ListedMatch | undefined}
 */
const namesakeOf = (name, { date, players }, existing) =>
  existing.findLast(
    (match) =>
      numbered(match.name, 1) === numbered(name, 1) &&
      match.results.some((result) => {
        if (result.status === "unreadable") return true;
        const strangers = players.filter((player) => !result.players.includes(player));
        if (date && date === result.date) return strangers.length < players.length;
        return !date && strangers.length <= 1;
      }),
  );

/** @type {(file: Draft, upload: Upload) => Promise<Outcome>} */
async function add(file, upload) {
  const comparison = await withRetry(() => leagues.compare(state.access, contentOf(file)));
  if (comparison.known_as && upload.names.has(comparison.known_as)) return "already there";
  if (comparison.known_as) {
    throw new PageError(
      "",
      say("It was added as {name}, which the director removed, and can restore.", {
        name: comparison.known_as,
      }),
    );
  }
  const old = comparison.like ?? namesakeOf(nameFor(file.name), comparison, upload.existing);
  // One match must not replace a sheet of several, unless the files have the same name.
  const mayReplace = old && (old.matches <= comparison.matches || old.name === nameFor(file.name));
  const kind = comparison.like ? "lookAlikes" : "namesakes";
  let choice = old ? (mayReplace && upload.forAll[kind]) || "" : "add";
  const isAsked = !choice;
  if (old && isAsked) {
    const answer = await askIfItReplaces(
      file.name,
      comparison,
      old,
      Boolean(mayReplace),
      upload.areSeveral,
    );
    choice = answer.choice || "skip";
    // A shared name alone is too little evidence to replace a match without asking.
    if (answer.isForAll && (comparison.like || choice !== "replace")) upload.forAll[kind] = choice;
  }
  if (choice === "skip") return "not added";
  if (old && choice === "replace") return put(file, old.name, old.etag).then(() => "replaced");
  const { name } = await putAsNew(file, upload);
  upload.names.add(name);
  if (comparison.like && mayReplace && isAsked) upload.bothPlayed.push(name);
  return "added";
}

/** @param {string[]} ids The ids of the warnings to hide. */
export async function dismiss(ids) {
  const { dismissed, etag } = await leagues.league(state.access);
  await leagues.changeLeague(state.access, { dismissed: [...dismissed, ...ids] }, etag);
}

/** @param {string[]} names Files that the director has just said are separate matches. */
async function dismissLookAlikes(names) {
  await refresh();
  const { standings, league } = shown() ?? {};
  const answered = standings?.warnings.filter(
    ({ like, file = "" }) => like && names.includes(file),
  );
  if (league?.role === "director" && answered?.length) await dismiss(answered.map(({ id }) => id));
}

/** @param {Record<Outcome, number>} counts */
const summaryOf = ({ added, replaced, "already there": known, "not added": skipped }) =>
  sentences(
    sayPlural("{count} file added.", "{count} files added.", added, { count: added }),
    replaced > 0 &&
      // Translators: files, after "3 files added."
      sayPlural("{count} replaced.", "{count} replaced.", replaced, { count: replaced }),
    known > 0 &&
      // Translators: files, after "3 files added."
      sayPlural("{count} already there.", "{count} already there.", known, { count: known }),
    skipped > 0 &&
      // Translators: files, after "3 files added."
      sayPlural("{count} not added.", "{count} not added.", skipped, { count: skipped }),
  );

/** @type {(files: Draft[]) => Promise<string>} */
export async function addAll(files) {
  const counts = { added: 0, replaced: 0, "already there": 0, "not added": 0 };
  const { matches: existing } = await leagues.matches(state.access, false);
  const names = new Set(existing.map(({ name }) => name));
  /** @type {Upload} */
  const upload = { names, forAll: {}, areSeveral: files.length > 1, existing, bothPlayed: [] };
  /** @type {typeof state.notAdded} */
  const notAdded = [];
  let stopReason = "";
  for (const [index, file] of files.entries()) {
    change({
      busy: say("Adding {number} of {count}…", { number: index + 1, count: files.length }),
    });
    try {
      if (stopReason || isTooLarge(file)) throw new PageError("", stopReason || TOO_LARGE);
      counts[await add(file, upload)] += 1;
    } catch (error) {
      if (!(error instanceof PageError)) throw error;
      const { heading, advice, canRetry } = error.shown;
      const reason = error instanceof Refused ? advice : sentences(heading, advice);
      notAdded.push({ name: file.name, reason });
      counts["not added"] += 1;
      // After a network or server failure, the remaining files would wait and fail in the same way.
      if (canRetry && !(error instanceof Refused && error.status < 500)) stopReason = reason;
    }
  }
  change({ notAdded });
  history.replaceState(null, "", linkTo("matches"));
  if (upload.bothPlayed.length > 0) await dismissLookAlikes(upload.bothPlayed);
  return summaryOf(counts);
}

/** @param {Promise<Draft[]>} reading */
export async function addFiles(reading) {
  try {
    const files = await reading;
    const role = shown()?.league.role;
    if (role !== "director" && role !== "scorer") {
      const advice = say("Open a league by its director’s or its scorer’s link.");
      throw new PageError(say("Files can’t be added here."), advice);
    }
    if (state.busy) {
      throw new PageError(
        say("Those files weren’t added."),
        say("Wait until this is done, and add them again."),
      );
    }
    await act(say("Adding…"), () => addAll(files));
  } catch (error) {
    report(error);
  }
}
