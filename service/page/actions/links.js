// Makes, pins and opens a verdict's link, which is the page's address followed by #v= and the id.

import { LANGUAGE, say, sayIn } from "../language.js";
import { isFault, PageError, Refused } from "../server/failures.js";
import * as routes from "../server/routes.js";
import { newDraft } from "../state/drafts.js";
import { change, state, watch } from "../state/store.js";
import { sentences } from "../views/words.js";
import { answer } from "./checking.js";
import { onlyDraft, step } from "./editing.js";
import { run } from "./jobs.js";

/** @import { Verdict } from "#api" */

/** @param {string} id The link has no ?lang=, so that it opens in its reader's language. */
export const linkTo = (id) => new URL(`${location.pathname}#v=${id}`, location.href).href;

/** @param {unknown} error */
const isVerdictGone = (error) => isFault(error, "no_such_verdict");

/**
 * If the verdict was evicted, checking the same log stores it again under the same id.
 * @type {(id: string, hasRemarks: boolean) => Promise<unknown>}
 */
const pinOrCheckAgain = (id, hasRemarks) =>
  routes.pin(id).catch(async (error) => {
    if (!isVerdictGone(error)) throw error;
    const { signal } = new AbortController();
    await routes.verdict(state.work, signal, { hasRemarks }).catch(() => null);
    return routes.pin(id);
  });

/**
 * Keeps the verdict until its expiry date. Resolves to null, or to a message if that fails.
 * @type {(id: string, hasRemarks: boolean) => Promise<string | null>}
 */
export const pin = (id, hasRemarks) =>
  pinOrCheckAgain(id, hasRemarks).then(
    () => null,
    (error) => {
      if (isFault(error, "not_pinned"))
        return sentences(error.shown.advice, say("Send the log with it."));
      if (isVerdictGone(error))
        return say("This link no longer works. Check the log again, and then copy its link.");
      return say("Cardref couldn’t be asked to keep this link. Copy it again in a moment.");
    },
  );

/** @param {boolean} hasRemarks Whether the ruling's link is to show the text as it was written. */
export const shareRemarks = (hasRemarks) =>
  run(sayIn("a task, as a noun", "Checking"), async (signal) =>
    answer(await routes.verdict(state.work, signal, { hasRemarks })),
  );

/** @param {unknown} error */
function linkError(error) {
  if (isFault(error, "cache_unavailable")) {
    const advice = say("Cardref can’t reach its stored verdicts. The link may well be good.");
    return new PageError(say("This link can’t be opened just now."), advice, true);
  }
  if (!(error instanceof Refused && error.status === 404)) return error;
  return new PageError(
    say("This link has expired, or is wrong."),
    say("Ask for the log, and check it here."),
  );
}

/** @type {(verdict: Verdict) => string} The parts that are the same in every language. */
const summaryOf = ({ totals, findings }) =>
  JSON.stringify([
    totals,
    findings.map(({ code, hand, player, doubt }) => [code, hand, player, !doubt]),
  ]);

/**
 * Checks the text again in the reader's language. Returns null if that fails or the ruling
 * differs, as it can after an upgrade, or if the sender gave directions that the text lacks.
 * @type {(stored: Verdict, signal: AbortSignal) => Promise<routes.LinkedVerdict | null>}
 */
async function translated(stored, signal) {
  const result = await routes.verdictIfAllowed(state.work, signal).catch(() => null);
  signal.throwIfAborted();
  return result && summaryOf(result.verdict) === summaryOf(stored) ? result : null;
}

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
async function open(id, signal) {
  const address = location.href;
  const { language, ...linked } = await routes.storedVerdict(id, signal).catch((error) => {
    throw linkError(error);
  });
  const { source, game } = linked.verdict;
  const draft = newDraft(source?.text ?? "", { match: source?.match ?? null });
  step({ ...onlyDraft(draft), game, options: source?.options ?? "" });
  history.replaceState(null, "", address); // `step` has removed the link from the address
  const isInOtherLanguage = source && language !== LANGUAGE;
  answer((isInOtherLanguage && (await translated(linked.verdict, signal))) || linked);
}

function openLinkInAddress() {
  // A link in a message is often clicked along with the full stop or the bracket after it.
  const id = /^#v=([a-z\d]*)/i.exec(location.hash)?.[1];
  if (id === undefined) return;
  change({ ruling: null, standings: null });
  run(sayIn("a task, as a noun", "Opening the link"), (signal) =>
    open(id.toLowerCase() || "-", signal),
  );
}

export function followLinks() {
  let { work: shown } = state;
  watch(
    ({ work }) => [work],
    (work) => {
      // Drop the link after an edit, or a reload would put its text back over the user's changes.
      if (work !== shown && location.hash) history.replaceState(null, "", location.pathname);
      shown = work;
    },
  );
  addEventListener("hashchange", openLinkInAddress);
  openLinkInAddress();
}
