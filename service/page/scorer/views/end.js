// The screen at the end of a match.

import { say, sayIn, sayPlural } from "../../app/language.js";
import { button, el } from "../../components/dom.js";
import { fillIn, listed, named, sentences, signed } from "../../components/words.js";
import { confirmTotals, setStopped } from "../actions/ending.js";
import { openInEditor, saveLog } from "../actions/exporting.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { lengthOf } from "../state/match.js";
import { resume } from "../state/persistence.js";
import { isBehind, uploadOf } from "../state/uploads.js";
import { keysView } from "./asks.js";
import { onlyInBrowser } from "./parts.js";

/** @import { Verdict } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Content } from "./content.js" */

/** @type {(match: Match, verdict: Verdict) => string} */
function whyNoWinner(match, { hands, options }) {
  const [stuck, last] = [hands.find(({ status }) => status === "unscorable"), hands.at(-1)];
  const count = hands.filter(({ status }) => status === "complete").length;
  if (stuck)
    return say("Hand {number} can’t be scored. Tap the totals to fix it.", {
      number: stuck.number,
    });
  if (count === 0) return say("No hand was scored.");
  if (last?.status !== "complete")
    return say("Hand {number} wasn’t finished.", { number: last?.number ?? 1 });
  const [length, target] = [lengthOf(match), Number(options["target"])];
  const advice =
    !match.league && say("To count it as it stands, change the house rules in the menu.");
  if (length)
    return sentences(
      say("It ended after {count} of its {length} hands.", { count, length }),
      advice,
    );
  return target
    ? sentences(say("Nobody reached {target}.", { target }), advice)
    : say("No pair has run out of stones.");
}

/** @type {(match: Match, verdict: Verdict | undefined) => Child} */
function outcomeView(match, verdict) {
  if (!verdict) return el("h2", say("The result will follow when Cardref has checked it."));
  // The league may count a match that stopped short, once it is confirmed or the director says so.
  const inLeague = isBehind(uploadOf(match.id)) ? [] : (match.league?.winners ?? []);
  const [winners, { standings }] = [inLeague.length > 0 ? inLeague : verdict.winners, verdict];
  const names = listed(winners.map(named));
  const rows = standings.map(({ rank, player, total }) =>
    el("li", el("span", `${rank}. `, named(player)), el("b", signed(total))),
  );
  const upload = uploadOf(match.id);
  if (upload?.refusal && isBehind(upload))
    return [el("h2", say("These totals aren’t the league’s")), el("ul", rows)];
  const headline = winners.length
    ? el("h2", fillIn(sayPlural("{names} wins", "{names} win", winners.length), { names }))
    : [el("h2", say("No winner")), el("p", whyNoWinner(match, verdict))];
  return [headline, el("ul", rows)];
}

/** @param {Match} match */
function leagueNote({ id, league }) {
  const upload = uploadOf(id);
  if (isBehind(upload) && league?.isConfirmed)
    return say("To save them, ask the director to reopen the match.");
  if (isBehind(upload)) return say("Keep this page open until the match is saved to the league.");
  return league?.isConfirmed || !upload?.saved
    ? say("For the league’s next match, open its code or link.")
    : say("Check the totals together, and confirm them. The table can’t change them afterwards.");
}

/** @type {(match: Match) => Content} */
export function endContent(match) {
  const [verdict, upload] = [answerTo(liveQuestion(match))?.verdict, uploadOf(match.id)];
  const needsConfirming = Boolean(upload?.wanted) && !match.league?.isConfirmed;
  const confirm = button(
    say("Confirm the totals"),
    () => verdict && confirmTotals(match, verdict.totals),
    {
      ...{ class: "primary whole", disabled: !verdict || isBehind(upload) || !!upload?.conflict },
    },
  );
  const mayPlayOn = match.stopped && !match.league?.isConfirmed;
  const playOn = button(sayIn("resume a match that was ended early", "Play on"), () =>
    setStopped(false),
  );
  return {
    table: el(
      "section.end",
      outcomeView(match, verdict),
      el("p", match.league ? leagueNote(match) : onlyInBrowser()),
    ),
    prompt: say("The match is over"),
    keys: keysView(
      "few",
      needsConfirming && confirm,
      button(say("Save the log"), () => saveLog(match), { class: !needsConfirming && "primary" }),
      button(say("Editor and replay"), () => openInEditor(match)),
      button(say("New match"), () => resume(null), { class: !mayPlayOn && "whole" }),
      mayPlayOn && playOn,
    ),
  };
}
