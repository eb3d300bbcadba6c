// Sends the match to the service for checking, one request at a time, and retries on failure.

import { say } from "../../app/language.js";
import { changeScorer, state, watch } from "../../app/store.js";
import { call } from "../../server/calls.js";
import { isFault, KeyNeeded, Refused } from "../../server/failures.js";
import { askingForKey } from "../../server/key.js";
import { findingKey } from "../state/findings.js";
import { pagesInPlay } from "../state/match.js";
import { uploadOf } from "../state/uploads.js";
import { advance, withoutSpareHand } from "./advancing.js";
import { rememberForm } from "./forms.js";
import { answerTo, liveIndex, liveQuestion } from "./questions.js";

/** @import { Verdict } from "#api" */
/** @import { Answer } from "../state/editing.js" */
/** @import { Match } from "../state/match.js" */

const MAX_ANSWERS = 60;
const TIMEOUT_SECONDS = 8;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5000;

/** @type {AbortController | null} For the request that is pending or has just failed. */
let pending = null;
let failures = 0;
/** @type {Set<string>} Requests (see questions.js) that views need, besides the live question. */
const extraQuestions = new Set();

/** @type {(question: string, signal?: AbortSignal) => Promise<Answer>} */
export async function fetchAnswer(question, signal) {
  const { detail, record } = JSON.parse(question);
  const query = { detail, store: "false" };
  const seconds = TIMEOUT_SECONDS * Math.min(1 + failures, 4);
  const request = { query, body: JSON.stringify(record), signal, seconds };
  const leagueKey = state.scorer.joining?.league?.key ?? uploadOf(state.scorer.match?.id)?.key;
  try {
    // If the league's key has been replaced, an API key may still work.
    const answer = await call("v1/verdicts", { ...request, leagueKey }).catch((error) => {
      if (leagueKey && isFault(error, "key_needed")) return call("v1/verdicts", request);
      throw error;
    });
    return { verdict: answer.json() };
  } catch (error) {
    if (error instanceof Refused && error.isAboutTheInput) return { refusal: error.shown.advice };
    throw error;
  }
}

/**
 * Returns the verdict if it has arrived. Otherwise requests it, and the screen is redrawn later.
 * @param {string} question
 */
export function lookUp(question) {
  const answer = answerTo(question);
  if (!answer) {
    extraQuestions.add(question);
    queueMicrotask(checkNext);
  }
  return answer?.verdict;
}

/** @type {(match: Match, verdict: Verdict) => void} */
function applyVerdict(match, verdict) {
  // Make one change at most. Each change runs `checkNext`, which calls this function again.
  const shorter = withoutSpareHand(match, verdict);
  if (shorter !== match) return changeScorer({ match: shorter });
  const index = liveIndex(match);
  if (index === pagesInPlay(match).length - 1 && verdict !== state.scorer.standing) {
    const keys = verdict.findings.map(findingKey);
    return changeScorer({
      standing: verdict,
      heard: state.scorer.heard.filter((key) => keys.includes(key)),
    });
  }
  const hand = verdict.hands[index];
  if (hand?.next && hand !== state.scorer.seen?.hand) {
    rememberForm(match, index, hand);
    return changeScorer({ seen: { place: index, hand, written: match.pages[index].hand } });
  }
  const advanced = hand ? advance(match, index, verdict) : match;
  if (advanced !== match) changeScorer({ match: advanced });
}

/** @param {string} question */
async function send(question) {
  pending = new AbortController();
  const { signal } = pending;
  const answer = await fetchAnswer(question, signal).catch((error) => {
    if (!signal.aborted) handleFailure(error);
  });
  if (!answer || signal.aborted) return;
  [pending, failures] = [null, 0];
  const others = state.scorer.answers.filter(([asked]) => asked !== question).slice(-MAX_ANSWERS);
  changeScorer({ answers: [...others, [question, answer]], trouble: "" });
}

/** @param {unknown} error */
function handleFailure(error) {
  // Don't retry on a timer if the user has declined to give a key.
  if (!(error instanceof KeyNeeded)) {
    const [failed, wait] = [pending, Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS)];
    setTimeout(() => pending === failed && tryAgain(), wait);
  }
  changeScorer({ trouble: errorMessage(error) });
}

/** @param {unknown} error */
export function errorMessage(error) {
  if (error instanceof Refused) return error.shown.advice;
  return error instanceof KeyNeeded ? error.message : say("No connection.");
}

function checkNext() {
  const { match } = state.scorer;
  if (!match || state.visit.page !== "score") return;
  const live = liveQuestion(match);
  const answer = answerTo(live);
  if (answer?.verdict) applyVerdict(match, answer.verdict);
  if (pending || state.scorer.match !== match) return;
  const wanted = answer ? [...extraQuestions].findLast((asked) => !answerTo(asked)) : live;
  if (wanted) send(wanted);
  else extraQuestions.clear();
}

/** Abandons any pending request and asks again. A phone that slept may have lost the request. */
export function tryAgain() {
  // Retrying would open a second key dialog over the first.
  if (askingForKey) return;
  pending?.abort();
  pending = null;
  checkNext();
}

export function startChecking() {
  watch(() => [state.scorer, state.visit], checkNext);
  addEventListener("online", tryAgain);
  document.addEventListener("visibilitychange", () => document.hidden || tryAgain());
}
