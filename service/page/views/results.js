// The panel beside the editor, which shows the answer about the current work, or why there is none.

import { check } from "../actions/checking.js";
import { retry, stop } from "../actions/jobs.js";
import { say } from "../language.js";
import { currentRuling, currentStandings } from "../state/questions.js";
import { state, watch } from "../state/store.js";
import { banner } from "./banner.js";
import { card } from "./cards.js";
import { button, byId, el, fill, reveal } from "./dom.js";
import { faultsView, leftToFix } from "./faults.js";
import { leagueView } from "./league.js";
import { mountReplay } from "./replay/viewer.js";
import { verdictView } from "./verdict.js";

/** @import { State } from "../state/store.js" */

/** @param {NonNullable<State["failure"]>} failure */
const failureView = ({ heading, advice, canRetry }) =>
  banner("bad", heading, el("p", {}, advice), canRetry && button(say("Try again"), retry));

/**
 * Returns the id of the message to show while there is no answer, or null.
 * @param {State} state
 */
function placeholderFor(state) {
  if (state.failure || currentRuling(state) || currentStandings(state)) return null;
  return state.work.draft.text.trim() || state.work.evening.length > 0 ? "unchecked" : "welcome";
}

/** The second click of a double click must not press a button that the first click has revealed. */
function ignoreStrayClicks() {
  /** @type {Element | null} */
  let pressed = null;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const target = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail < 2 || !target || target === pressed) pressed = target;
    else event.stopPropagation();
  };
  document.addEventListener("click", onclick, { capture: true });
}

function draw() {
  watch(
    (state) => [currentStandings(state)],
    (standings) => fill(byId("league"), standings && leagueView(standings)),
  );
  watch(
    (state) => [currentRuling(state), state.failure, state.games],
    (ruling, failure, games) => {
      if (failure) return fill(byId("verdict"), failureView(failure));
      const view = ruling?.verdict
        ? verdictView(ruling, ruling.verdict, games)
        : faultsView(ruling);
      return fill(byId("verdict"), view);
    },
  );
  watch(
    (state) => [placeholderFor(state), state.ruling, state.work.draft.text],
    (placeholder, ruling, text) => {
      byId("welcome").hidden = placeholder !== "welcome";
      byId("unchecked").hidden = placeholder !== "unchecked";
      fill(byId("left-to-fix"), placeholder === "unchecked" && leftToFix(ruling, text));
    },
  );
  watch(
    ({ busy }) => [busy],
    (busy) => {
      byId("busy").hidden = !busy;
      // Translators: it is under way. {task} is a noun, such as "Checking" or "Opening the link".
      byId("doing").textContent = busy && say("{task}…", { task: busy });
    },
  );
}

/** Scrolls to each new answer, but not to an old answer that an undo has brought back. */
function scrollToAnswers() {
  const toRuling = () => reveal(byId("verdict").firstElementChild);
  watch(({ ruling }) => [ruling], toRuling);
  watch(
    ({ failure }) => [failure],
    (failure) => failure && toRuling(),
  );
  watch(
    ({ standings }) => [standings?.question],
    () => (currentRuling(state) ? toRuling() : reveal(byId("league").firstElementChild)),
  );
}

export function mountResults() {
  fill(
    byId("fan"),
    ["10H", "3S", "QS", "KD", "AC"].map((code) => card(code)),
  );
  byId("check-now").onclick = check;
  byId("stop").onclick = () => stop();
  ignoreStrayClicks();
  draw();
  mountReplay();
  scrollToAnswers();
}
