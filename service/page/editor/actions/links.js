// Makes, pins and opens a verdict's link, which is the page's address followed by #v= and the id.

import { replaceAddress } from "../../app/address.js";
import { run } from "../../app/jobs.js";
import { LANGUAGE, say } from "../../app/language.js";
import { sentences } from "../../components/words.js";
import { newDraft } from "../../files/drafts.js";
import { isFault, PageError, Refused } from "../../server/failures.js";
import { key } from "../../server/key.js";
import * as routes from "../../server/routes.js";
import { changeEditor, editor, step } from "../state/editor.js";
import { fetchVerdict, showRuling } from "./checking.js";

/** @import { Verdict } from "#api" */
/** @import { Ruling } from "../state/editor.js" */

/** @param {unknown} error */
const isVerdictGone = (error) => isFault(error, "no_such_verdict");

/** @param {unknown} error */
function pinProblem(error) {
  if (isFault(error, "not_pinned"))
    return sentences(error.shown.advice, say("Send the log with it."));
  if (isVerdictGone(error))
    return say("This link no longer works. Check the log again, and then copy its link.");
  return say("Cardref couldn’t be asked to keep this link. Copy it again in a moment.");
}

/** @type {(ruling: Ruling, id: string) => Promise<void>} Keeps the link until its expiry date. */
export async function pin(ruling, id) {
  const problem = await routes
    .pin(id)
    .catch(async (error) => {
      if (!isVerdictGone(error)) throw error;
      // Checking the same log stores an evicted verdict again, under the same id.
      const { signal } = new AbortController();
      await fetchVerdict(signal, ruling.match).catch(() => null);
      return routes.pin(id);
    })
    .then(() => null, pinProblem);
  if (editor().ruling === ruling) changeEditor({ ruling: { ...ruling, pin: { problem } } });
}

/** @param {boolean} hasRemarks */
export function shareRemarks(hasRemarks) {
  changeEditor({ hasRemarks });
  run(say("Checking…"), async (signal) => {
    const { ruling } = editor();
    const linked = await fetchVerdict(signal, ruling?.match);
    changeEditor({ ruling: ruling && { ...ruling, ...linked, pin: undefined } });
  });
}

/** @param {unknown} error */
function throwLinkError(error) {
  if (isFault(error, "cache_unavailable")) {
    const advice = say("Cardref can’t reach its stored rulings. The link may well be good.");
    throw new PageError(say("This link can’t be opened just now."), advice, true);
  }
  if (!(error instanceof Refused && error.status === 404)) return Promise.reject(error);
  const advice = say("Ask for the log, and check it here.");
  throw new PageError(say("This link has expired, or is wrong."), advice);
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
  // Sending any key as a league's key means that the reader is never asked for one.
  const sending = { signal, leagueKey: key, query: { match: stored.source?.match ?? null } };
  const result = await routes.verdict(editor().work, sending).catch(() => null);
  signal.throwIfAborted();
  return result && summaryOf(result.verdict) === summaryOf(stored) ? result : null;
}

/** @param {string} id */
export function openLink(id) {
  changeEditor({ ruling: null, isChecked: false });
  run(say("Opening…"), async (signal) => {
    const address = location.href;
    const { language, ...linked } = await routes.storedVerdict(id, signal).catch(throwLinkError);
    const { source, game } = linked.verdict;
    // The sender's rules belong to this text, so they never apply to the reader's own.
    const rules = { game, options: source?.options ?? "" };
    step({ draft: newDraft(source?.text ?? "", { match: source?.match ?? null, rules }) });
    replaceAddress(address); // the change of work has removed the link from the address
    const isInOtherLanguage = source && language !== LANGUAGE;
    const ruling = (isInOtherLanguage && (await translated(linked.verdict, signal))) || linked;
    showRuling({ ...ruling, match: source?.match ?? undefined });
  });
}
