// What the table must hear now: a finding, a refusal, or that nothing is being checked.

import { say, sayIn } from "../../language.js";
import { button, el } from "../../views/dom.js";
import { sentences } from "../../views/words.js";
import { tryAgain } from "../live/checking.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { findingKey, placeOf, worthTelling } from "../state/findings.js";
import { change, state } from "../state/store.js";
import { findingHeading, moodOf } from "./findings.js";
import { openHand } from "./hand.js";
import { leagueTrouble } from "./league.js";

/** @import { Match } from "../state/match.js" */

const BUZZ_MS = 300;
let buzzedFor = "";

const unheard = () =>
  worthTelling(state.standing).filter((one) => !state.heard.includes(findingKey(one)));

/** @param {Match} match */
function findingNews(match) {
  const [finding, ...more] = unheard();
  const key = finding ? findingKey(finding) : "";
  if (key && key !== buzzedFor && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZ_MS);
  buzzedFor = key;
  if (!finding) return null;
  const place = placeOf(finding);
  const hear = () => change({ heard: [...state.heard, key] });
  return el(
    "section",
    { class: `news ${moodOf(finding)}`, role: "alert", "data-key": key },
    el(
      "div",
      { class: "heading" },
      el("h2", {}, findingHeading(finding)),
      place !== null &&
        match.pages[place] &&
        button(sayIn("verb; a narrow button", "Correct"), () => [hear(), openHand(match, place)]),
      button(more.length > 0 ? sayIn("go on to the next step", "Next") : say("OK"), hear, {
        class: "primary",
      }),
    ),
    // The table wants to hear first what it is about. The heading has said that it may be a slip.
    el("p", {}, finding.doubt?.accusation ?? finding.message),
    finding.doubt && el("p", { class: "doubt" }, finding.doubt.question),
  );
}

/** @param {Match} match */
export function newsView(match) {
  const refusal = answerTo(liveQuestion(match))?.refusal;
  if (!refusal) return findingNews(match);
  return el(
    "section",
    { class: "news bad", role: "alert" },
    el("h2", {}, say("Cardref can’t accept that")),
    el("p", {}, sentences(refusal, say("Undo it, or correct the hand."))),
  );
}

/** @param {Match} match */
export function statusView(match) {
  const { trouble, said, isKept } = state;
  const isBehind = !answerTo(liveQuestion(match));
  const words = isBehind ? sentences(trouble, say("Carry on: the totals will catch up.")) : trouble;
  return el(
    "div",
    { class: "status", role: "status" },
    trouble && el("p", {}, el("span", {}, words), button(say("Retry"), tryAgain)),
    leagueTrouble(match),
    !isKept && el("p", {}, say("This browser won’t keep the match. Save it before you leave.")),
    said && el("p", {}, said),
  );
}
