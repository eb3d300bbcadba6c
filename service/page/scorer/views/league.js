// How a match stands with its league.

import { addressOf } from "../../state/leagues.js";
import { button, el } from "../../views/dom.js";
import { named } from "../../views/words.js";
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
      return isLate && el("p", {}, "The league can’t be reached. Carry on: it will catch up.");
    }
    const own = answerTo(liveQuestion(match))?.verdict?.options;
    const differs = post?.rules && own && post.rules !== JSON.stringify(own);
    return (
      differs && el("p", {}, "The league scores this match by other house rules. Ask the director.")
    );
  }
  const { isRival, message } = post.refusal;
  const why = isRival ? "The director or another phone has changed this match." : message;
  function replace() {
    const question =
      "Replace the league’s version with this one? The director can bring theirs back.";
    if (!isRival || confirm(question)) insist(match);
  }
  const words = el("span", {}, `Not saved to the league. ${why}`);
  return el("p", {}, words, button(isRival ? "Replace" : "Retry", replace));
}

/** @param {Match} match */
export function savedView({ id, league }) {
  if (!league) return null;
  const post = postOf(id);
  const asLast = post?.isOvertaken ? "Changed by somebody else in " : "Saved to ";
  const saved = isBehind(post) ? "Not yet saved to " : post?.saved ? asLast : "For ";
  const link = el("a", { href: addressOf("league", { id: league.id }) }, named(league.title));
  return el("small", { class: "saved" }, saved, link);
}

/** @param {Match} match */
export function leagueAtTheEnd(match) {
  const last = match.pages[lastPlace(match)];
  const unfinished =
    !last.done &&
    isBegun(last) &&
    "The league counts it as if it had ended before the unfinished hand. ";
  return (
    match.league && el("p", {}, unfinished, "For the league’s next match, open its code or link.")
  );
}
