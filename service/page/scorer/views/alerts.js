// Alerts and status lines: a new finding, a refused record, or trouble with the connection.

import { say, sayIn } from "../../language.js";
import { button, el } from "../../views/dom.js";
import { sentences } from "../../views/words.js";
import { tryAgain } from "../live/checking.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { findingKey, handIndexOf, urgentFindings } from "../state/findings.js";
import { change, state } from "../state/store.js";
import { findingHeading, severityOf } from "./findings.js";
import { openHand } from "./hand.js";
import { leagueTrouble } from "./league.js";

/** @import { Match } from "../state/match.js" */

const BUZZ_MS = 300;
let lastBuzzedKey = "";

const undismissed = () =>
  urgentFindings(state.standing).filter((finding) => !state.heard.includes(findingKey(finding)));

/** @param {Match} match */
function findingAlert(match) {
  const [finding, ...more] = undismissed();
  const key = finding ? findingKey(finding) : "";
  if (key && key !== lastBuzzedKey && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZ_MS);
  lastBuzzedKey = key;
  if (!finding) return null;
  const index = handIndexOf(finding);
  const hide = () => change({ heard: [...state.heard, key] });
  return el(
    "section",
    { class: `news ${severityOf(finding)}`, role: "alert", "data-key": key },
    el(
      "div",
      { class: "heading" },
      el("h2", {}, findingHeading(finding)),
      index !== null &&
        match.pages[index] &&
        button(sayIn("verb; a narrow button", "Correct"), () => [hide(), openHand(match, index)]),
      button(more.length > 0 ? sayIn("go on to the next step", "Next") : say("OK"), hide, {
        class: "primary",
      }),
    ),
    // Give the accusation first. The heading has already said that it may be a slip.
    el("p", {}, finding.doubt?.accusation ?? finding.message),
    finding.doubt && el("p", { class: "doubt" }, finding.doubt.question),
  );
}

/** @param {Match} match */
export function alertView(match) {
  const refusal = answerTo(liveQuestion(match))?.refusal;
  if (!refusal) return findingAlert(match);
  return el(
    "section",
    { class: "news bad", role: "alert" },
    el("h2", {}, say("Cardref can’t accept that")),
    el("p", {}, sentences(refusal, say("Undo it, or correct the hand."))),
  );
}

/** @param {Match} match */
export function statusView(match) {
  const { trouble, message, isKept } = state;
  const isBehind = !answerTo(liveQuestion(match));
  const text = isBehind ? sentences(trouble, say("Carry on: the totals will catch up.")) : trouble;
  return el(
    "div",
    { class: "status", role: "status" },
    trouble && el("p", {}, el("span", {}, text), button(say("Retry"), tryAgain)),
    leagueTrouble(match),
    !isKept && el("p", {}, say("This browser won’t keep the match. Save it before you leave.")),
    message && el("p", {}, message),
  );
}
