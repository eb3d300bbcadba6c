// Uploads a league's match whenever a hand is scored or corrected, and retries until it arrives.

import { LANGUAGE, say } from "../../app/language.js";
import { changeScorer, state, watch } from "../../app/store.js";
import { isFault, Refused } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { isOver, pickFields, recordOf } from "../state/match.js";
import { isBehind, leagueMatchIds, setUpload, uploadOf } from "../state/uploads.js";
import { answerTo, liveQuestion } from "./questions.js";

/** @import { Match } from "../state/match.js" */
/** @import { Upload } from "../state/uploads.js" */

const RETRY_MS = 3000;
let isSending = false;

/**
 * The record of the finished hands, as JSON. An empty hand stands for the hand in play, so that the
 * league knows that the match is not over.
 * @param {Match} match
 */
function finishedRecord(match) {
  const pages = match.pages.filter(({ done }) => done);
  // Drop misdeals at the end, or the league would wait for the redeal for ever.
  while (isOver(match) && pages.at(-1)?.hand.misdeal) pages.pop();
  const hands = pages.map(({ hand }) => hand);
  if (hands.length > 0 && !isOver(match)) hands.push({ out: hands.at(-1)?.out ?? [] });
  // A penalty counts even if its hand is never finished.
  const penalties = match.pages.slice(pages.length).flatMap(({ hand }) => hand.adjustments ?? []);
  const last = hands.at(-1);
  if (last && penalties.length > 0) {
    hands[hands.length - 1] = { ...last, adjustments: [...(last.adjustments ?? []), ...penalties] };
  }
  // Leave out the league's own rules, so that its director can still change them for this match.
  const options = pickFields(
    match.options,
    (name) => `${match.options[name]}` !== `${match.league?.options[name]}`,
  );
  return JSON.stringify(recordOf({ ...match, pages, options }, hands));
}

/** @param {Match} match */
function queueUpload(match) {
  const [upload, done] = [uploadOf(match.id), match.pages.filter((page) => page.done)];
  // Wait for the verdict unless offline: it says if the match is over, and what each card captured.
  const isKnown = answerTo(liveQuestion(match))?.verdict || state.scorer.trouble;
  if (!upload || !isKnown || done.some(({ waiting }) => waiting.length > 0)) return;
  const wanted = finishedRecord(match);
  if (wanted === upload.wanted || (done.length === 0 && !upload.wanted)) return;
  setUpload(match.id, { wanted, refusal: upload.refusal?.isRival ? upload.refusal : null });
  changeScorer();
}

/** @type {(matchId: string, upload: Upload) => Promise<void>} */
async function send(matchId, upload) {
  // Resend an unanswered record first. If it did arrive, a newer record would look like a conflict.
  const sent = upload.sent || upload.wanted;
  setUpload(matchId, { sent });
  try {
    const { kept, options } = (await leagues.put(upload, upload.name, sent, upload.etag)).json();
    const rules = JSON.stringify(options);
    setUpload(matchId, { etag: kept.etag, saved: sent, sent: "", rules, isOvertaken: false });
  } catch (error) {
    if (error instanceof Refused && error.status < 500 && ![408, 429].includes(error.status)) {
      const message = error.shown.advice;
      const isRival = isFault(error, "name_taken", "changed_meanwhile");
      const isRevoked = error.status === 401;
      const refusal = {
        // Translators: the league's QR code.
        message: isRevoked ? say("Its code no longer works. Scan a new one.") : message,
        isRival,
        language: LANGUAGE,
      };
      return setUpload(matchId, { sent: "", refusal });
    }
    changeScorer({ isLeagueDown: true });
    return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return changeScorer({ isLeagueDown: false });
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  for (;;) {
    const due = leagueMatchIds().filter((id) => isBehind(uploadOf(id)) && !uploadOf(id)?.refusal);
    if (due.length === 0) break;
    for (const id of due) {
      const upload = uploadOf(id);
      if (upload) await send(id, upload);
    }
    changeScorer();
  }
  isSending = false;
}

/**
 * Retries a refused upload. After a conflict, this replaces the league's version.
 * @param {Match} match
 */
export async function retryUpload({ id }) {
  const upload = uploadOf(id);
  if (!upload) return;
  const etag = upload.refusal?.isRival
    ? await leagues.etagOf(upload, upload.name).catch(() => upload.etag)
    : upload.etag;
  setUpload(id, { etag, refusal: null });
  changeScorer();
}

/** Checks whether the league still has this device's version of the match, and by what rules. */
async function checkLeagueCopy() {
  const id = state.scorer.match?.id;
  const upload = uploadOf(id);
  if (!id || !upload?.etag || isBehind(upload) || document.hidden) return;
  const changes = await leagues.match(upload, upload.name, { detail: "summary" }).then(
    ({ kept, options }) => ({
      isOvertaken: kept.etag !== upload.etag,
      rules: JSON.stringify(options),
    }),
    (error) =>
      isFault(error, "match_withdrawn", "match_unread", "match_waiting")
        ? { isOvertaken: true }
        : {},
  );
  const latest = uploadOf(id);
  if (latest?.etag !== upload.etag || isBehind(latest)) return;
  setUpload(id, changes);
  changeScorer();
}

/** Retries uploads whose refusal is in another language. The page translates conflicts itself. */
function clearStaleRefusals() {
  for (const id of leagueMatchIds()) {
    const refusal = uploadOf(id)?.refusal;
    if (refusal && !refusal.isRival && refusal.language !== LANGUAGE)
      setUpload(id, { refusal: null });
  }
}

export function startUploading() {
  clearStaleRefusals();
  document.addEventListener("visibilitychange", checkLeagueCopy);
  watch(() => [state.scorer.match?.id], checkLeagueCopy);
  watch(
    () => [state.scorer],
    ({ match, isFollowing }) => {
      if (match?.league && !isFollowing) queueUpload(match);
      if (match?.league && isBehind(uploadOf(match.id))) sendAll();
    },
  );
  sendAll();
}
