// Add files one by one, so that no file stops another, and ask about any that may be a correction.

import { isTooLarge, TOO_LARGE } from "../../files/reading.js";
import { isFault, Refused, Trouble } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { contentOf } from "../../state/drafts.js";
import { counted } from "../../views/words.js";
import { change, linkTo, shown, state } from "../store.js";
import { ask } from "../views/asking.js";
import { act, refresh, report } from "./showing.js";

/**
 * @import { KeptMatch, LeagueWarning } from "#api"
 * @import { Draft } from "../../state/drafts.js"
 */

const LONGEST_NAME = 110; // with room for a number

/** @param {string} path */
const nameFor = (path) => [...path.replaceAll("/", " – ")].slice(-LONGEST_NAME).join("").trim();

/** @type {(name: string, copy: number) => string} */
const numbered = (name, copy) => name.replace(/(\.\w{1,4})?$/, (end) => ` (${copy})${end}`);

/** @type {(file: Draft, name: string, etag: string | null) => Promise<KeptMatch>} */
async function put(file, name, etag) {
  const send = () => leagues.put(state.door, name, contentOf(file), etag, { keep: "true" });
  const { json } = await send().catch(async (error) => {
    if (!isFault(error, "too_many_requests")) throw error;
    // A season's files at once may be more than a minute's requests.
    const seconds = Number(error.headers.get("Retry-After"));
    if (seconds > 60) throw error;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    return send();
  });
  return json().kept;
}

/** @type {(file: Draft, name: string) => Promise<KeptMatch>} */
async function putBeside(file, name) {
  for (let copy = 2; ; copy++) {
    try {
      return await put(file, numbered(name, copy), null);
    } catch (error) {
      if (!isFault(error, "name_taken", "match_withdrawn", "match_locked")) throw error;
    }
  }
}

/** @type {(file: Draft, decide: (name: string) => Promise<string>) => Promise<KeptMatch | null>} */
async function add(file, decide) {
  const name = nameFor(file.name);
  try {
    return await put(file, name, null);
  } catch (error) {
    if (isFault(error, "match_withdrawn", "match_locked")) return putBeside(file, name);
    if (!isFault(error, "name_taken")) throw error;
  }
  const etag = await leagues.etagOf(state.door, name);
  const choice = await decide(name);
  if (choice === "replace") return put(file, name, etag);
  return choice === "both" ? putBeside(file, name) : null;
}

/** @param {boolean} areSeveral */
function decider(areSeveral) {
  let forAll = "";
  /** @param {string} name */
  return async (name) => {
    if (forAll) return forAll;
    const { choice, isForAll } = await ask(
      `The league already has another ${name}`,
      "Is this a correction of it, or another match? A correction keeps the old one as an earlier version.",
      { replace: "It replaces it", both: "It is another match", "": "Skip it" },
      areSeveral,
    );
    forAll = isForAll ? choice || "skip" : "";
    return choice;
  };
}

/** @param {LeagueWarning} warning */
export const isOfWholeFiles = ({ code, match, like }) =>
  code === "possible_duplicate" && !match && !like?.match;

/** @type {(warning: LeagueWarning, choice: string) => Promise<void>} */
export async function settleLookAlike({ id, like }, choice) {
  if (choice === "replace")
    await leagues.changeMatch(state.door, like?.file ?? "", { withdrawn: true });
  else if (choice === "both") await dismiss(id);
}

/** @param {string} id A warning's. */
export async function dismiss(id) {
  const { dismissed, etag } = await leagues.league(state.door);
  await leagues.changeLeague(state.door, { dismissed: [...dismissed, id] }, etag);
}

export const LOOK_ALIKE_CHOICES = { replace: "It replaces it", both: "Both were played" };

/** @param {string[]} names Of the files just added. */
async function askAboutLookAlikes(names) {
  await refresh();
  const page = shown();
  let forAll = null;
  const asked =
    page?.table.warnings.filter((one) => isOfWholeFiles(one) && names.includes(one.file ?? "")) ??
    [];
  for (const warning of page?.league.role === "director" ? asked : []) {
    /** @type {{ choice: string, isForAll: boolean }} */
    const answer =
      forAll ??
      (await ask(
        `${warning.file} looks like another version of ${warning.like?.file}`,
        "If it replaces it, the older one is removed, and History can restore that. Until you say, both count.",
        { ...LOOK_ALIKE_CHOICES, "": "Decide later" },
        asked.length > 1,
      ));
    forAll = answer.isForAll ? answer : null;
    await settleLookAlike(warning, answer.choice);
  }
}

/** @type {(files: Draft[]) => Promise<string>} */
export async function addAll(files) {
  const counts = { replaced: 0, unchanged: 0, skipped: 0 };
  const [decide, names] = [decider(files.length > 1), /** @type {string[]} */ ([])];
  const isDirector = state.door.key?.startsWith("director") ?? false;
  const { matches } = await leagues.matches(state.door, isDirector);
  const before = new Map(matches.map(({ name, etag }) => [name, etag]));
  /** @type {typeof state.notAdded} */
  const notAdded = [];
  let stopped = "";
  for (const [place, file] of files.entries()) {
    change({ busy: `Adding ${place + 1} of ${files.length}` });
    try {
      if (stopped || isTooLarge(file)) throw new Trouble("", stopped || TOO_LARGE);
      const kept = await add(file, decide);
      if (!kept) counts.skipped += 1;
      else if (!before.has(kept.name)) names.push(kept.name);
      else counts[before.get(kept.name) === kept.etag ? "unchanged" : "replaced"] += 1;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      const { heading, advice, canRetry } = error.shown;
      const reason = error instanceof Refused ? advice : `${heading} ${advice}`.trim();
      notAdded.push({ name: file.name, reason });
      // The rest would each wait as long, and fail alike.
      if (canRetry && !(error instanceof Refused && error.status < 500)) stopped = reason;
    }
  }
  change({ notAdded });
  history.replaceState(null, "", linkTo("matches"));
  await askAboutLookAlikes(names);
  const { replaced, unchanged, skipped } = counts;
  const others = { replaced, "already there": unchanged, "not added": skipped + notAdded.length };
  const parts = Object.entries(others).flatMap(([words, count]) =>
    count ? `${count} ${words}` : [],
  );
  return `${[`${counted(names.length, "file")} added`, ...parts].join(", ")}.`;
}

/** @param {Promise<Draft[]>} reading */
export async function addFiles(reading) {
  try {
    const files = await reading;
    const role = shown()?.league.role;
    if (role !== "director" && role !== "scorer") {
      throw new Trouble(
        "Files can’t be added here.",
        "Open a league by its director’s or its scorer’s link.",
      );
    }
    if (state.busy)
      throw new Trouble(
        "Those files weren’t added.",
        "Wait until this is done, and add them again.",
      );
    await act("Adding", () => addAll(files));
  } catch (error) {
    report(error);
  }
}
