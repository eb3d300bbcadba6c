// Asks the service for a ruling on the user's work (see `Work`), and for repairs to it.

import { LANGUAGE, say, sayIn, sayPlural } from "../language.js";
import { Refused, refusedAs } from "../server/failures.js";
import * as routes from "../server/routes.js";
import { newDraft, withPlainLineEnds } from "../state/drafts.js";
import { currentRuling, currentStandings, rulingQuestion } from "../state/questions.js";
import { read, write } from "../state/storage.js";
import { change, state, watch } from "../state/store.js";
import { step } from "./editing.js";
import { tryLoadGames } from "./games.js";
import { run } from "./jobs.js";
import { tally } from "./standings.js";

/** @import { Ruling } from "../state/store.js" */

/** @param {Partial<Ruling>} fields The service's answer, to show for the current work. */
export function answer(fields) {
  const { work } = state;
  const ruling = { question: rulingQuestion(work), text: work.draft.text, ...fields };
  change({ ruling, watching: null });
}

/** @param {number | null} match Choosing a match is not an edit, so it adds no undo step. */
export const chooseMatch = (match) =>
  change({ work: { ...state.work, draft: { ...state.work.draft, match } } });

/**
 * Fetches the ruling on the draft, and returns whether its text has several matches.
 * @type {(signal: AbortSignal, repairMessage?: string) => Promise<boolean>}
 */
async function fetchRuling(signal, repairMessage) {
  try {
    const result = await routes.verdict(state.work, signal);
    const { source } = result.verdict;
    if (source?.format === "json") {
      // Only a log has lines for the findings to point at.
      step({ draft: newDraft(source.text, { name: state.work.draft.name }) });
      change({ status: say("The JSON is shown as a log. Undo brings it back.") });
    }
    answer({ ...result, repairMessage });
    return state.work.draft.match !== null;
  } catch (error) {
    if (!(error instanceof Refused && error.isAboutTheInput)) throw error;
    const [{ code, params }] = error.faults;
    if (code === "no_such_match") {
      chooseMatch(null); // the chosen match was deleted from the text
      return fetchRuling(signal, repairMessage);
    }
    if (code !== "several_matches") {
      answer({ faults: error.faults, repairMessage });
      return state.work.draft.match !== null;
    }
    if (state.work.mending) {
      chooseMatch(1);
      return fetchRuling(signal, repairMessage);
    }
    const count = Number(params["found"]);
    const status = sayPlural(
      "This has {count} match. Open it from the list for its ruling.",
      "This has {count} matches. Open one from the list for its ruling.",
      count,
      { count },
    );
    change({ status });
    return true;
  }
}

/**
 * Brings the ruling and any standings up to date.
 * @type {(signal: AbortSignal, repairMessage?: string) => Promise<void>}
 */
export async function judge(signal, repairMessage) {
  tryLoadGames();
  const { draft, evening, mending } = state.work;
  const hasSeveralMatches = draft.text.trim() && (await fetchRuling(signal, repairMessage));
  if ((hasSeveralMatches && !mending) || evening.length > 0) await tally(signal);
}

export function check() {
  const { draft, evening } = state.work;
  if (draft.text.trim() || evening.length > 0) run(sayIn("a task, as a noun", "Checking"), judge);
  else change({ status: say("Paste a log first, or try an example.") });
}

/** After a reload, checks again if there are files to rank or if the language has changed. */
export function resumeChecking() {
  const answeredIn = read("sessionStorage", "answered-in") ?? LANGUAGE;
  watch(
    (state) => [Boolean(currentRuling(state) ?? currentStandings(state))],
    (isAnswered) => write("sessionStorage", "answered-in", isAnswered ? LANGUAGE : null),
  );
  if ((state.work.evening.length > 0 || answeredIn !== LANGUAGE) && !location.hash) check();
}

/** @type {(hand: number, id: string) => void} */
export function repair(hand, id) {
  let isRepaired = false; // a retry after a failed check must not apply the repair twice
  run(sayIn("a task, as a noun", "Correcting"), async (signal) => {
    if (!isRepaired) {
      const refused = refusedAs(say("That correction can’t be made."));
      const { text } = await routes.repair(state.work, hand, id, signal).catch(refused);
      step({ draft: { ...state.work.draft, text: withPlainLineEnds(text), isOwn: true } });
      isRepaired = true;
    }
    await judge(signal, say("Corrected hand {number}.", { number: hand }));
  });
}
