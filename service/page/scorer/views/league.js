// Shows whether a match has been saved to its league.

import { say } from "../../language.js";
import { addressOf } from "../../state/leagues.js";
import { button, el } from "../../views/dom.js";
import { fillIn, named, sentences } from "../../views/words.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { retryUpload } from "../live/saving.js";
import { isBegun, lastIndex } from "../state/match.js";
import { state } from "../state/store.js";
import { isBehind, uploadOf } from "../state/uploads.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
export function leagueTrouble(match) {
  const upload = uploadOf(match.id);
  if (!upload?.refusal) {
    if (isBehind(upload)) {
      const isLate = state.isLeagueDown && !state.trouble;
      return isLate && el("p", {}, say("The league can’t be reached. Carry on: it will catch up."));
    }
    const options = answerTo(liveQuestion(match))?.verdict?.options;
    const differs = upload?.rules && options && upload.rules !== JSON.stringify(options);
    return (
      differs &&
      el("p", {}, say("The league scores this match by other house rules. Ask the director."))
    );
  }
  const { isRival, message } = upload.refusal;
  const reason = isRival ? say("The director or another phone has changed this match.") : message;
  function replace() {
    const question = say(
      "Replace the league’s version with this one? The director can bring theirs back.",
    );
    if (!isRival || confirm(question)) retryUpload(match);
  }
  const text = el("span", {}, sentences(say("Not saved to the league."), reason));
  return el("p", {}, text, button(isRival ? say("Replace") : say("Retry"), replace));
}

/** @param {string} matchId */
function uploadStatus(matchId) {
  const upload = uploadOf(matchId);
  if (isBehind(upload)) return say("Not yet saved to {league}");
  // Translators: the league that a match will be saved to.
  if (!upload?.saved) return say("For {league}");
  if (upload.isOvertaken) return say("Changed by somebody else in {league}");
  return say("Saved to {league}");
}

/** @param {Match} match */
export function savedView({ id, league }) {
  if (!league) return null;
  const link = el("a", { href: addressOf("league", { id: league.id }) }, named(league.title));
  return el("small", { class: "saved" }, fillIn(uploadStatus(id), { league: link }));
}

/** @param {Match} match */
export function leagueEndNote(match) {
  const last = match.pages[lastIndex(match)];
  const unfinished = say("The league counts it as if it had ended before the unfinished hand.");
  const next = say("For the league’s next match, open its code or link.");
  const text = !last.done && isBegun(last) ? sentences(unfinished, next) : next;
  return match.league && el("p", {}, text);
}
