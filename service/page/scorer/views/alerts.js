// Alerts and status lines: a new finding, a refused record, or trouble with the connection.

import { say, sayIn } from "../../app/language.js";
import { openPopup } from "../../app/popups.js";
import { changeScorer, state } from "../../app/store.js";
import { actions, button, el, primary } from "../../components/dom.js";
import { findingKind, findingLabel, findingText, reasonsOf } from "../../components/finding.js";
import { sentences } from "../../components/words.js";
import { tryAgain } from "../live/checking.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { findingKey, handIndexOf, urgentFindings } from "../state/findings.js";
import { lastIndex } from "../state/match.js";
import { seemsOver } from "./content.js";
import { openHand } from "./hand.js";
import { leagueTrouble } from "./league.js";
import { handName } from "./parts.js";

/** @import { Match } from "../state/match.js" */

const BUZZ_MS = 300;
let lastBuzzedKey = "";

function undismissed() {
  const { standing, heard } = state.scorer;
  return urgentFindings(standing).filter((finding) => !heard.includes(findingKey(finding)));
}

/** @param {Match} match */
function findingAlert(match) {
  const [finding, ...more] = undismissed().filter(
    (entry) => handIndexOf(entry) !== match.correcting,
  );
  const key = finding ? findingKey(finding) : "";
  if (key && key !== lastBuzzedKey && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZ_MS);
  lastBuzzedKey = key;
  if (!finding) return null;
  const index = handIndexOf(finding) ?? -1;
  const hide = () => changeScorer({ heard: [...state.scorer.heard, key] });
  const question = finding.doubt && el("p.caution", finding.doubt.question);
  const why = () =>
    openPopup(findingLabel(finding), () => [
      el("p", findingText(finding)),
      reasonsOf(finding),
      question,
    ]);
  // A finding about an earlier hand must not read as if it were about the hand on the screen.
  const hand = index >= 0 && index < lastIndex(match) && handName(match, index);
  return el(
    `section.news.${findingKind(finding)}`,
    { role: "alert", key },
    el("h2", [hand, findingLabel(finding)].filter(Boolean).join(" · ")),
    el("p", findingText(finding)),
    actions(
      (finding.doubt || reasonsOf(finding).length > 0) && button(say("Why?"), why),
      match.pages[index] && button(sayIn("verb", "Fix"), () => [hide(), openHand(match, index)]),
      primary(more.length > 0 ? sayIn("go on to the next step", "Next") : say("OK"), hide),
    ),
  );
}

/** @param {Match} match */
export function alertView(match) {
  const refusal = answerTo(liveQuestion(match))?.refusal;
  if (!refusal) return findingAlert(match);
  const advice = el("p", sentences(refusal, say("Undo it, or fix the hand.")));
  return el(
    "section.news.bad",
    { role: "alert" },
    el("h2", say("Cardref can’t accept that")),
    advice,
  );
}

/** @param {Match} match */
export function statusView(match) {
  const { trouble } = state.scorer;
  const isBehind = !answerTo(liveQuestion(match)) && !seemsOver(match);
  const text = isBehind ? sentences(trouble, say("Carry on: the totals will catch up.")) : trouble;
  return el(
    "div.status",
    { role: "status" },
    trouble && el("p", el("span", text), button(say("Retry"), tryAgain)),
    leagueTrouble(match),
    state.unstoredIds.includes(match.id) &&
      el("p", say("This browser won’t keep the match. Save it before you leave.")),
    state.message && el("p", state.message),
  );
}
