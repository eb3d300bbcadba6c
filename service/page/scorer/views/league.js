// How a match stands with its league.

import { say } from "../../language.js";
import { addressOf } from "../../state/leagues.js";
import { button, el } from "../../views/dom.js";
import { named, sentences, weave } from "../../views/words.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { insist } from "../live/saving.js";
import { isBegun, lastPlace } from "../state/match.js";
import { isBehind, postOf } from "../state/posts.js";
import { state } from "../state/store.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
export function leagueTrouble(match) {
  const post = postOf(match.id);
  if (!post?.refusal) {
    if (isBehind(post)) {
      const isLate = state.isLeagueAway && !state.trouble;
      return isLate && el("p", {}, say("The league can’t be reached. Carry on: it will catch up."));
    }
    const own = answerTo(liveQuestion(match))?.verdict?.options;
    const differs = post?.rules && own && post.rules !== JSON.stringify(own);
    return (
      differs &&
      el("p", {}, say("The league scores this match by other house rules. Ask the director."))
    );
  }
  const { isRival, message } = post.refusal;
  const why = isRival ? say("The director or another phone has changed this match.") : message;
  function replace() {
    const question = say(
      "Replace the league’s version with this one? The director can bring theirs back.",
    );
    if (!isRival || confirm(question)) insist(match);
  }
  const words = el("span", {}, sentences(say("Not saved to the league."), why));
  return el("p", {}, words, button(isRival ? say("Replace") : say("Retry"), replace));
}

/** @param {string} matchId */
function howSaved(matchId) {
  const post = postOf(matchId);
  if (isBehind(post)) return say("Not yet saved to {league}");
  // Translators: the league that a match will be saved to.
  if (!post?.saved) return say("For {league}");
  return post.isOvertaken ? say("Changed by somebody else in {league}") : say("Saved to {league}");
}

/** @param {Match} match */
export function savedView({ id, league }) {
  if (!league) return null;
  const link = el("a", { href: addressOf("league", { id: league.id }) }, named(league.title));
  return el("small", { class: "saved" }, weave(howSaved(id), { league: link }));
}

/** @param {Match} match */
export function leagueAtTheEnd(match) {
  const last = match.pages[lastPlace(match)];
  const unfinished = say("The league counts it as if it had ended before the unfinished hand.");
  const next = say("For the league’s next match, open its code or link.");
  const words = !last.done && isBegun(last) ? sentences(unfinished, next) : next;
  return match.league && el("p", {}, words);
}
