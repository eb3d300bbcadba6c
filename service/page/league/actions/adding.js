// Add files one by one, so that no file stops another, and first ask about any that may be a correction.

import { isTooLarge, TOO_LARGE } from "../../files/reading.js";
import { say, sayPlural } from "../../language.js";
import { isFault, Refused, Trouble } from "../../server/failures.js";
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
 * @typedef {object} Lot The files that are added together.
 * @property {boolean} areSeveral
 * @property {{ lookAlikes?: string, namesakes?: string }} forAll Any answer given for the rest.
 * @property {ListedMatch[]} kept What the league had before.
 * @property {Set<string>} inTable The names that it has now.
 * @property {string[]} bothPlayed Those added beside a look-alike that the user has seen.
 */

const LONGEST_NAME = 110; // with room for a number
const ENDING = /( \(\d+\))?(\.\w{1,4})?$/;

/** @param {string} path */
const nameFor = (path) => [...path.replaceAll("/", " – ")].slice(-LONGEST_NAME).join("").trim();

/** @type {(name: string, copy: number) => string} */
const numbered = (name, copy) => name.replace(ENDING, copy > 1 ? ` (${copy})$2` : "$2");

/**
 * A season's files at once may be more than a minute's requests.
 * @template Answer
 * @param {() => Promise<Answer>} request
 */
const patiently = (request) =>
  request().catch(async (error) => {
    const seconds = isFault(error, "too_many_requests") && Number(error.headers.get("Retry-After"));
    if (!seconds || seconds > 60) throw error;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    return request();
  });

/** @type {(file: Draft, name: string, etag: string | null) => Promise<KeptMatch>} */
async function put(file, name, etag) {
  const send = () => leagues.put(state.door, name, contentOf(file), etag, { keep: "true" });
  return (await patiently(send)).json().kept;
}

/**
 * Under its own name, or else the first number that is free.
 * @type {(file: Draft, lot: Lot) => Promise<KeptMatch>}
 */
async function putAsNew(file, { kept }) {
  for (let copy = 1; ; copy++) {
    const name = copy > 1 ? numbered(nameFor(file.name), copy) : nameFor(file.name);
    try {
      if (!kept.some((one) => one.name === name)) return await put(file, name, null);
    } catch (error) {
      if (!isFault(error, "name_taken", "match_withdrawn", "match_locked")) throw error;
    }
  }
}

/**
 * Clubs use the same names every week, so a name alone doesn't make a file a correction.
 * @type {(name: string, sent: Comparison, kept: ListedMatch[]) => ListedMatch | undefined}
 */
const namesakeOf = (name, { date, players }, kept) =>
  kept.findLast(
    (one) =>
      numbered(one.name, 1) === numbered(name, 1) &&
      one.results.some((result) => {
        if (result.status === "unreadable") return true;
        const strangers = players.filter((player) => !result.players.includes(player));
        if (date && date === result.date) return strangers.length < players.length;
        return !date && strangers.length <= 1;
      }),
  );

/** @type {(file: Draft, lot: Lot) => Promise<Outcome>} */
async function add(file, lot) {
  const sent = await patiently(() => leagues.compare(state.door, contentOf(file)));
  if (sent.known_as && lot.inTable.has(sent.known_as)) return "already there";
  if (sent.known_as) {
    throw new Trouble(
      "",
      say("It was added as {name}, which the director removed, and can restore.", {
        name: sent.known_as,
      }),
    );
  }
  const old = sent.like ?? namesakeOf(nameFor(file.name), sent, lot.kept);
  const mayReplace = old && (old.matches <= sent.matches || old.name === nameFor(file.name));
  const kind = sent.like ? "lookAlikes" : "namesakes";
  let choice = old ? (mayReplace && lot.forAll[kind]) || "" : "add";
  const isAsked = !choice;
  if (old && isAsked) {
    const answer = await askIfItReplaces(file.name, sent, old, Boolean(mayReplace), lot.areSeveral);
    choice = answer.choice || "skip";
    // A name is too little to replace a match by, unseen.
    if (answer.isForAll && (sent.like || choice !== "replace")) lot.forAll[kind] = choice;
  }
  if (choice === "skip") return "not added";
  if (old && choice === "replace") return put(file, old.name, old.etag).then(() => "replaced");
  const { name } = await putAsNew(file, lot);
  lot.inTable.add(name);
  if (sent.like && mayReplace && isAsked) lot.bothPlayed.push(name);
  return "added";
}

/** @param {string[]} ids Of warnings. */
export async function dismiss(ids) {
  const { dismissed, etag } = await leagues.league(state.door);
  await leagues.changeLeague(state.door, { dismissed: [...dismissed, ...ids] }, etag);
}

/** @param {string[]} names Of look-alikes that the director has just said were both played. */
async function askNoMoreAbout(names) {
  await refresh();
  const { table, league } = shown() ?? {};
  const answered = table?.warnings.filter(({ like, file = "" }) => like && names.includes(file));
  if (league?.role === "director" && answered?.length) await dismiss(answered.map(({ id }) => id));
}

/** @param {Record<Outcome, number>} counts */
const summed = ({ added, replaced, "already there": known, "not added": left }) =>
  sentences(
    sayPlural("{count} file added.", "{count} files added.", added, { count: added }),
    replaced > 0 &&
      // Translators: files, after "3 files added."
      sayPlural("{count} replaced.", "{count} replaced.", replaced, { count: replaced }),
    known > 0 &&
      // Translators: files, after "3 files added."
      sayPlural("{count} already there.", "{count} already there.", known, { count: known }),
    // Translators: files, after "3 files added."
    left > 0 && sayPlural("{count} not added.", "{count} not added.", left, { count: left }),
  );

/** @type {(files: Draft[]) => Promise<string>} */
export async function addAll(files) {
  const counts = { added: 0, replaced: 0, "already there": 0, "not added": 0 };
  const { matches: kept } = await leagues.matches(state.door, false);
  const inTable = new Set(kept.map(({ name }) => name));
  /** @type {Lot} */
  const lot = { inTable, forAll: {}, areSeveral: files.length > 1, kept, bothPlayed: [] };
  /** @type {typeof state.notAdded} */
  const notAdded = [];
  let stopped = "";
  for (const [place, file] of files.entries()) {
    change({
      busy: say("Adding {number} of {count}…", { number: place + 1, count: files.length }),
    });
    try {
      if (stopped || isTooLarge(file)) throw new Trouble("", stopped || TOO_LARGE);
      counts[await add(file, lot)] += 1;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      const { heading, advice, canRetry } = error.shown;
      const reason = error instanceof Refused ? advice : sentences(heading, advice);
      notAdded.push({ name: file.name, reason });
      counts["not added"] += 1;
      // The rest would each wait as long, and fail alike.
      if (canRetry && !(error instanceof Refused && error.status < 500)) stopped = reason;
    }
  }
  change({ notAdded });
  history.replaceState(null, "", linkTo("matches"));
  if (lot.bothPlayed.length > 0) await askNoMoreAbout(lot.bothPlayed);
  return summed(counts);
}

/** @param {Promise<Draft[]>} reading */
export async function addFiles(reading) {
  try {
    const files = await reading;
    const role = shown()?.league.role;
    if (role !== "director" && role !== "scorer") {
      const advice = say("Open a league by its director’s or its scorer’s link.");
      throw new Trouble(say("Files can’t be added here."), advice);
    }
    if (state.busy) {
      throw new Trouble(
        say("Those files weren’t added."),
        say("Wait until this is done, and add them again."),
      );
    }
    await act(say("Adding…"), () => addAll(files));
  } catch (error) {
    report(error);
  }
}
