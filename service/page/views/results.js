// What stands beside the editor: the answer to the work as it is now, or else why there is none.

import { check } from "../actions/checking.js";
import { retry, stop } from "../actions/jobs.js";
import { say } from "../language.js";
import { currentRuling, currentStandings } from "../state/questions.js";
import { state, watch } from "../state/store.js";
import { banner } from "./banner.js";
import { card } from "./cards.js";
import { bringForward, button, byId, el, fill } from "./dom.js";
import { faultsView, leftToFix } from "./faults.js";
import { leagueView } from "./league.js";
import { mountReplay } from "./replay/viewer.js";
import { verdictView } from "./verdict.js";

/** @import { State } from "../state/store.js" */

/** @param {NonNullable<State["trouble"]>} trouble */
const troubleView = ({ heading, advice, canRetry }) =>
  banner("bad", heading, el("p", {}, advice), canRetry && button(say("Try again"), retry));

/**
 * What there is to say while no answer is shown.
 * @param {State} now
 */
function lack(now) {
  if (now.trouble || currentRuling(now) || currentStandings(now)) return null;
  return now.work.draft.text.trim() || now.work.evening.length > 0 ? "unchecked" : "welcome";
}

/** A double click's second half must not press whatever the first has put under the pointer. */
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
    (now) => [currentStandings(now)],
    (standings) => fill(byId("league"), standings && leagueView(standings)),
  );
  watch(
    (now) => [currentRuling(now), now.trouble, now.games],
    (ruling, trouble, games) => {
      if (trouble) return fill(byId("verdict"), troubleView(trouble));
      const view = ruling?.verdict
        ? verdictView(ruling, ruling.verdict, games)
        : faultsView(ruling);
      return fill(byId("verdict"), view);
    },
  );
  watch(
    (now) => [lack(now), now.ruling, now.work.draft.text],
    (lacking, ruling, text) => {
      byId("welcome").hidden = lacking !== "welcome";
      byId("unchecked").hidden = lacking !== "unchecked";
      fill(byId("left-to-fix"), lacking === "unchecked" && leftToFix(ruling, text));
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

/** Scroll to each new answer, but not to an old one that an undo has made true again. */
function followAnswers() {
  const toRuling = () => bringForward(byId("verdict").firstElementChild);
  watch(({ ruling }) => [ruling], toRuling);
  watch(
    ({ trouble }) => [trouble],
    (trouble) => trouble && toRuling(),
  );
  watch(
    ({ standings }) => [standings?.question],
    () => (currentRuling(state) ? toRuling() : bringForward(byId("league").firstElementChild)),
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
  followAnswers();
}
