// Shows whether a match has been saved to its league.

import { ownAddress } from "../../app/address.js";
import { say } from "../../app/language.js";
import { confirmThen } from "../../app/popups.js";
import { state } from "../../app/store.js";
import { button, el, link } from "../../components/dom.js";
import { fillIn, named, sentences } from "../../components/words.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { retryUpload } from "../live/saving.js";
import { isBehind, uploadOf } from "../state/uploads.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
export function leagueTrouble(match) {
  const upload = uploadOf(match.id);
  if (!upload?.refusal) {
    if (isBehind(upload)) {
      const isLate = state.scorer.isLeagueDown && !state.scorer.trouble;
      return isLate && el("p", say("The league can’t be reached. Carry on: it will catch up."));
    }
    const options = answerTo(liveQuestion(match))?.verdict?.options;
    const differs = upload?.rules && options && upload.rules !== JSON.stringify(options);
    return (
      differs &&
      el("p", say("The league scores this match by other house rules. Ask the director."))
    );
  }
  const { isRival, message } = upload.refusal;
  const reason = isRival ? say("The director or another phone has changed this match.") : message;
  const [question, advice] = [
    say("Replace the league’s version with this one?"),
    say("The director can bring theirs back."),
  ];
  const retry = () => retryUpload(match);
  const replace = () => (isRival ? confirmThen(question, advice, say("Replace"), retry) : retry());
  const text = el("span", sentences(say("Not saved to the league."), reason));
  return el("p", text, button(isRival ? say("Replace") : say("Retry"), replace));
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
  const title = link(named(league.title), ownAddress("league", { id: league.id }));
  return el("small.saved", fillIn(uploadStatus(id), { league: title }));
}
