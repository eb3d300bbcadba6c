// Chooses the screen's content by what the match needs next.

import { say, sayIn, sayPlural } from "../../language.js";
import { button, el } from "../../views/dom.js";
import { fillIn, listed, named, signed } from "../../views/words.js";
import { openInEditor, saveLog } from "../actions/exporting.js";
import { setStopped } from "../actions/matches.js";
import { editDraft } from "../actions/results.js";
import { sitOut } from "../actions/seating.js";
import { positionOf } from "../live/position.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { isOver, lastIndex, needsOut } from "../state/match.js";
import { resume } from "../state/persistence.js";
import { state } from "../state/store.js";
import { keysView } from "./asks.js";
import { byCard } from "./by-card.js";
import { byResult } from "./by-result.js";
import { leagueEndNote } from "./league.js";
import { onlyInBrowser } from "./phrases.js";
import { sitOutKeys } from "./seats.js";

/**
 * @import { Verdict } from "#api"
 * @import { Child } from "../../views/dom.js"
 * @import { Match } from "../state/match.js"
 * @typedef {{ table: Child, prompt: Child, keys: Child, tools?: Child }} Content
 */

/** @param {Verdict | undefined} verdict */
function outcome(verdict) {
  if (!verdict) return say("The result will follow when Cardref has checked it.");
  const { winners, findings } = verdict;
  if (winners.length > 0) {
    const names = listed(winners.map(named));
    return fillIn(sayPlural("{names} wins", "{names} win", winners.length), { names });
  }
  const isStuck =
    verdict.hands.some(({ status }) => status === "unscorable") && findings.length > 0;
  return isStuck
    ? say("There is no winner until every hand can be scored.")
    : say("It stopped short, with no winner.");
}

/** @type {(match: Match) => Content} */
function matchOver(match) {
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
      leagueEndNote(match),
      !match.league && el("p", {}, onlyInBrowser()),
    ),
    prompt: say("The match is over"),
    keys: keysView(
      "few",
      button(say("Save the log"), () => saveLog(match), { class: "primary" }),
      button(say("Editor and replay"), () => openInEditor(match)),
      button(say("New match"), () => resume(null), { class: !match.stopped && "whole" }),
      match.stopped &&
        button(sayIn("resume a match that was ended early", "Play on"), () => setStopped(false)),
    ),
  };
}

/** @type {(match: Match) => Content} */
function whoSitsOut(match) {
  const index = lastIndex(match);
  const { draft = { given: {} } } = match.pages[index];
  const { picked = [] } = draft;
  const keys = sitOutKeys(
    match,
    index,
    picked,
    (picked) => editDraft({ index, draft }, { picked }),
    () => sitOut(index, picked),
  );
  return { table: null, prompt: say("Who sits this hand out?"), keys };
}

/** @type {(match: Match) => Content} */
export function contentOf(match) {
  const waiting = state.trouble
    ? say("This table needs a connection to begin")
    : say("One moment…");
  const placeholder = { table: null, prompt: waiting, keys: null };
  if (match.correcting !== undefined) return byResult(match, match.correcting) ?? placeholder;
  if (isOver(match)) return matchOver(match);
  if (needsOut(match)) return whoSitsOut(match);
  const position = match.way === "card" && positionOf(match);
  if (position && position.form.pack.length > 0) return byCard(match, position);
  const content = byResult(match, lastIndex(match)) ?? placeholder;
  const note =
    position && el("p", {}, say("With these players and house rules, only results can be kept."));
  return { ...content, table: [note, content.table] };
}
