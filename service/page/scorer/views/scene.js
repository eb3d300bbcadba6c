// What the match needs next, as the parts of one screen.

import { say, sayIn, sayPlural } from "../../language.js";
import { button, el } from "../../views/dom.js";
import { listed, named, signed, weave } from "../../views/words.js";
import { jot } from "../actions/counting.js";
import { stop } from "../actions/matches.js";
import { sitOut } from "../actions/seating.js";
import { openInEditor, saveLog } from "../actions/sharing.js";
import { momentOf } from "../live/moment.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { resume } from "../state/keeping.js";
import { isOver, lastPlace, needsOut } from "../state/match.js";
import { state } from "../state/store.js";
import { keysView } from "./asks.js";
import { byCard } from "./by-card.js";
import { byResult } from "./by-result.js";
import { leagueAtTheEnd } from "./league.js";
import { outKeys } from "./seats.js";

/**
 * @import { Verdict } from "#api"
 * @import { Child } from "../../views/dom.js"
 * @import { Match } from "../state/match.js"
 * @typedef {{ table: Child, prompt: Child, keys: Child, tools?: Child }} Scene
 */

/** @param {Verdict | undefined} verdict */
function outcome(verdict) {
  if (!verdict) return say("The result will follow when Cardref has checked it.");
  const { winners, findings } = verdict;
  if (winners.length > 0) {
    const names = listed(winners.map(named));
    return weave(sayPlural("{names} wins", "{names} win", winners.length), { names });
  }
  const isStuck =
    verdict.hands.some(({ status }) => status === "unscorable") && findings.length > 0;
  return isStuck
    ? say("There is no winner until every hand can be scored.")
    : say("It stopped short, with no winner.");
}

/** @type {(match: Match) => Scene} */
function theEnd(match) {
  const verdict = answerTo(liveQuestion(match))?.verdict;
  const rows = verdict?.standings.map(({ rank, player, total }) =>
    el("li", {}, el("span", {}, `${rank}. `, named(player)), el("b", {}, signed(total))),
  );
  return {
    table: el(
      "section",
      { class: "end" },
      el("h2", {}, outcome(verdict)),
      el("ul", {}, rows),
      leagueAtTheEnd(match),
    ),
    prompt: say("The match is over"),
    keys: keysView(
      "few",
      button(say("Save the log"), () => saveLog(match), { class: "primary" }),
      button(say("Editor and replay"), () => openInEditor(match)),
      button(say("New match"), () => resume(null), { class: !match.stopped && "whole" }),
      match.stopped &&
        button(sayIn("resume a match that was ended early", "Play on"), () => stop(false)),
    ),
  };
}

/** @type {(match: Match) => Scene} */
function whoSitsOut(match) {
  const place = lastPlace(match);
  const { draft = { given: {} } } = match.pages[place];
  const { picked = [] } = draft;
  const keys = outKeys(
    match,
    place,
    picked,
    (picked) => jot({ place, draft }, { picked }),
    () => sitOut(place, picked),
  );
  return { table: null, prompt: say("Who sits this hand out?"), keys };
}

/** @type {(match: Match) => Scene} */
export function sceneOf(match) {
  const waiting = state.trouble
    ? say("This table needs a connection to begin")
    : say("One moment…");
  const unknown = { table: null, prompt: waiting, keys: null };
  if (match.correcting !== undefined) return byResult(match, match.correcting) ?? unknown;
  if (isOver(match)) return theEnd(match);
  if (needsOut(match)) return whoSitsOut(match);
  const moment = match.way === "card" && momentOf(match);
  if (moment && moment.form.pack.length > 0) return byCard(match, moment);
  const scene = byResult(match, lastPlace(match)) ?? unknown;
  const why =
    moment && el("p", {}, say("With these players and house rules, only results can be kept."));
  return { ...scene, table: [why, scene.table] };
}
