// Chooses the screen's content by what the match needs next.

import { say } from "../../app/language.js";
import { state } from "../../app/store.js";
import { el } from "../../components/dom.js";
import { editDraft } from "../actions/results.js";
import { dueToSitOut, sitOut } from "../actions/seating.js";
import { positionOf } from "../live/position.js";
import { answerTo, liveQuestion } from "../live/questions.js";
import { isBlank, isOver, lastIndex, lengthOf, needsOut } from "../state/match.js";
import { byCard } from "./by-card.js";
import { byResult } from "./by-result.js";
import { conflictContent } from "./conflict.js";
import { endContent } from "./end.js";
import { handNumber } from "./parts.js";
import { sitOutKeys } from "./seats.js";

/** @import { Child } from "../../components/dom.js" */
/** @import { Match } from "../state/match.js" */

/** @typedef {{ table: Child, prompt: Child, keys: Child, tools?: Child }} Content */

/** @type {(match: Match) => Content} */
function whoSitsOut(match) {
  const index = lastIndex(match);
  const { draft = { given: {} } } = match.pages[index];
  const { picked = dueToSitOut(match) } = draft;
  /** @param {string[]} names */
  const pick = (names) => editDraft({ index, draft }, { picked: names });
  const keys = sitOutKeys(match, index, picked, pick, () => sitOut(index, picked));
  return { table: null, prompt: say("Who sits this hand out?"), keys };
}

/** @param {Match} match Offline, only the count of hands can show that the match has ended. */
export function seemsOver(match) {
  const index = lastIndex(match);
  const isPastItsLength = handNumber(match, index) > lengthOf(match);
  const isUnchecked = !answerTo(liveQuestion(match));
  return isOver(match) || (isUnchecked && isPastItsLength && isBlank(match.pages[index]));
}

/** @type {(match: Match) => Content} */
export function screenContent(match) {
  const waiting = state.scorer.trouble
    ? say("This table needs a connection to begin")
    : say("One moment…");
  const placeholder = { table: null, prompt: waiting, keys: null };
  const conflict = conflictContent(match);
  if (conflict) return conflict;
  if (match.correcting !== undefined) return byResult(match, match.correcting) ?? placeholder;
  if (seemsOver(match)) return endContent(match);
  if (needsOut(match)) return whoSitsOut(match);
  const position = match.way === "card" && positionOf(match);
  if (position && position.form.pack.length > 0) return byCard(match, position);
  const content = byResult(match, lastIndex(match)) ?? placeholder;
  const note =
    position && el("p", say("With these players and house rules, only results can be kept."));
  return { ...content, table: [note, content.table] };
}
