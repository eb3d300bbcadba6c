// Adds files one at a time, under names that a league can take, and says what became of them.

import { say, sayPlural } from "../../app/language.js";
import { change, changeLeague } from "../../app/store.js";
import { sentences, today } from "../../components/words.js";
import { isTooLarge, TOO_LARGE } from "../../files/reading.js";
import { PageError, Refused } from "../../server/failures.js";

/** @import { Draft } from "../../files/drafts.js" */

/** @typedef {"added" | "replaced" | "already there" | "not added"} Outcome */

const MAX_NAME_LENGTH = 110; // leaves room to add a number, such as " (2)"
const NUMBER_AND_EXTENSION = /( \(\d+\))?(\.\w{1,4})?$/;

/** @param {string} path A pasted text has none, so it is named after the day. */
export const nameFor = (path) =>
  [...(path || `${today()}.txt`).normalize("NFC").replaceAll("/", " – ").replace(/\s+/g, " ")]
    .slice(-MAX_NAME_LENGTH)
    .join("")
    .trim();

/** @type {(name: string, copy: number) => string} */
export const numbered = (name, copy) =>
  name.replace(NUMBER_AND_EXTENSION, copy > 1 ? ` (${copy})$2` : "$2");

/** @type {(name: string, taken: { name: string }[]) => string} */
export function freeName(name, taken) {
  let free = name;
  for (let copy = 2; taken.some((file) => file.name === free); copy++) free = numbered(name, copy);
  return free;
}

/** @param {Record<Outcome, number>} counts */
const summaryOf = ({ added, replaced, "already there": known, "not added": skipped }) =>
  sentences(
    sayPlural("{count} file added.", "{count} files added.", added, { count: added }),
    // Translators: these three are about files, after "3 files added."
    replaced > 0 &&
      sayPlural("{count} replaced.", "{count} replaced.", replaced, { count: replaced }),
    known > 0 &&
      sayPlural("{count} already there.", "{count} already there.", known, { count: known }),
    skipped > 0 &&
      sayPlural("{count} not added.", "{count} not added.", skipped, { count: skipped }),
  );

/** @type {(files: Draft[], add: (file: Draft) => Promise<Outcome>) => Promise<string>} */
export async function addEach(files, add) {
  const counts = { added: 0, replaced: 0, "already there": 0, "not added": 0 };
  const notAdded = [];
  let stopReason = "";
  for (const [index, file] of files.entries()) {
    const label = say("Adding {number} of {count}…", { number: index + 1, count: files.length });
    change({ job: { label, canStop: false } });
    try {
      if (stopReason || isTooLarge(file)) throw new PageError("", stopReason || TOO_LARGE);
      const outcome = await add(file);
      if (outcome === "not added") throw new PageError("", say("You skipped it."));
      counts[outcome] += 1;
    } catch (error) {
      if (!(error instanceof PageError)) throw error;
      const { heading, advice, canRetry } = error.shown;
      const reason = error instanceof Refused ? advice : sentences(heading, advice);
      notAdded.push({ name: nameFor(file.name), reason });
      counts["not added"] += 1;
      // After a network or server failure, the remaining files would wait and fail in the same way.
      if (canRetry && !(error instanceof Refused && error.status < 500)) stopReason = reason;
    }
  }
  changeLeague({ notAdded });
  return summaryOf(counts);
}
