// Keep asking the service about the match, one request at a time, until it has answered.

import { say } from "../../language.js";
import { call } from "../../server/calls.js";
import { isFault, KeyNeeded, Refused } from "../../server/failures.js";
import { findingKey } from "../state/findings.js";
import { pagesInPlay } from "../state/match.js";
import { postOf } from "../state/posts.js";
import { change, state, watch } from "../state/store.js";
import { learnForm } from "./forms.js";
import { answerTo, livePlace, liveQuestion } from "./questions.js";
import { settled, withoutSpareHand } from "./settling.js";

/**
 * @import { Verdict } from "#api"
 * @import { Match } from "../state/match.js"
 * @import { Answer } from "../state/store.js"
 */

const MOST_ANSWERS = 60;
const PATIENCE_SECONDS = 8;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 5000;

/** @type {AbortController | null} Of the request that is out, or that has just failed. */
let busy = null;
let failures = 0;
/** @type {Set<string>} What the screen would like to know, besides. */
const wishes = new Set();

/** @type {(question: string, signal?: AbortSignal) => Promise<Answer>} */
export async function ask(question, signal) {
  const { detail, record } = JSON.parse(question);
  const [query, seconds] = [
    { detail, store: "false" },
    PATIENCE_SECONDS * Math.min(1 + failures, 4),
  ];
  const request = { query, body: JSON.stringify(record), signal, seconds };
  const leagueKey = state.joining?.league?.key ?? postOf(state.match?.id)?.key;
  try {
    // If the league's key has been replaced, an API key may do.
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
 * The verdict if it has come. If not, it is sent for, and the screen is drawn again when it does.
 * @param {string} question
 */
export function lookUp(question) {
  const answer = answerTo(question);
  if (!answer) {
    wishes.add(question);
    queueMicrotask(carryOn);
  }
  return answer?.verdict;
}

/** @type {(match: Match, verdict: Verdict) => void} */
function takeIn(match, verdict) {
  const shorter = withoutSpareHand(match, verdict);
  if (shorter !== match) return change({ match: shorter });
  const place = livePlace(match);
  if (place === pagesInPlay(match).length - 1 && verdict !== state.standing) {
    const standing = verdict.findings.map(findingKey);
    return change({
      standing: verdict,
      heard: state.heard.filter((one) => standing.includes(one)),
    });
  }
  const hand = verdict.hands[place];
  if (hand?.next && hand !== state.seen?.hand) {
    learnForm(match, place, hand);
    return change({ seen: { place, hand, written: match.pages[place].hand } });
  }
  const further = hand ? settled(match, place, verdict) : match;
  if (further !== match) change({ match: further });
}

/** @param {string} question */
async function send(question) {
  busy = new AbortController();
  const { signal } = busy;
  const answer = await ask(question, signal).catch((error) => {
    if (!signal.aborted) waitAfter(error);
  });
  if (!answer || signal.aborted) return;
  [busy, failures] = [null, 0];
  const others = state.answers.filter(([one]) => one !== question).slice(-MOST_ANSWERS);
  change({ answers: [...others, [question, answer]], trouble: "" });
}

/** @param {unknown} error */
function waitAfter(error) {
  // Whoever has declined to give a key isn't asked again until they say.
  if (!(error instanceof KeyNeeded)) {
    const [failed, wait] = [busy, Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS)];
    setTimeout(() => busy === failed && tryAgain(), wait);
  }
  change({ trouble: inBrief(error) });
}

/** @param {unknown} error */
export function inBrief(error) {
  if (error instanceof Refused) return error.shown.advice;
  return error instanceof KeyNeeded ? error.message : say("No connection.");
}

function carryOn() {
  const { match } = state;
  if (!match) return;
  const live = liveQuestion(match);
  const answer = answerTo(live);
  if (answer?.verdict) takeIn(match, answer.verdict);
  if (busy || state.match !== match) return;
  const wanted = answer ? [...wishes].findLast((one) => !answerTo(one)) : live;
  if (wanted) send(wanted);
  else wishes.clear();
}

/** Give up waiting, and ask again now. A phone that wakes may have a request out that is lost. */
export function tryAgain() {
  // A second dialog would open over the one that is asking for a key.
  if (document.getElementById("key-dialog")) return;
  busy?.abort();
  busy = null;
  carryOn();
}

export function keepChecking() {
  watch(carryOn);
  addEventListener("online", tryAgain);
  document.addEventListener("visibilitychange", () => document.hidden || tryAgain());
}
