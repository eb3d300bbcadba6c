// The replay viewer: its controls, and the drawing of the chosen moment.

import { say } from "../../language.js";
import { currentRuling } from "../../state/questions.js";
import { change, watch } from "../../state/store.js";
import { byId, el, fill, reveal } from "../dom.js";
import { glide } from "./glide.js";
import { exhibits, findingsAt, replayed, whereToWatch } from "./moments.js";
import { callout, factsView, pilesView } from "./notes.js";
import { positions } from "./position.js";
import { tableFor } from "./table.js";

/**
 * @import { Verdict } from "#api"
 * @import { State } from "../../state/store.js"
 * @import { Replayed } from "./moments.js"
 */

const panel = byId("replay");
const chooser = byId("replay-hand", HTMLSelectElement);
const slider = byId("moment", HTMLInputElement);

/** @param {State} state */
const verdictIn = (state) => (state.failure ? undefined : currentRuling(state)?.verdict);

/**
 * The replay opens at the first illegal play, or else at the first deal.
 * @param {Verdict} verdict
 */
function firstMoment(verdict) {
  for (const finding of verdict.findings) {
    const watching = finding.kind === "illegal" && whereToWatch(verdict, finding);
    if (watching) return watching;
  }
  return { hand: 0, moment: 0 };
}

/** @param {number} wanted */
function goTo(wanted) {
  const moment = Math.max(0, Math.min(Number(slider.max), wanted));
  change({ watching: { hand: chooser.selectedIndex, moment } });
}

/** @param {State["watching"]} watching */
export function showMoment(watching) {
  change({ watching });
  reveal(panel);
  (byId("notes").lastElementChild ?? byId("caption")).scrollIntoView({ block: "nearest" });
}

/** @type {(round: string, number: number) => string} */
const roundName = (round, number) =>
  round === "trick" ? say("Trick {number}", { number }) : say("Turn {number}", { number });

/** @type {(verdict: Verdict, hand: Replayed, moment: number) => void} */
function drawMoment(verdict, hand, moment) {
  const { steps, round_name: round } = hand.replay;
  const [all, step] = [positions(hand.replay), steps[moment - 1]];
  const findings = findingsAt(verdict, hand, moment);
  const drawTable = tableFor(hand, all);
  const table = drawTable({ position: all[moment], step, exhibits: findings.flatMap(exhibits) });
  const text = step?.text ?? say("The cards are dealt.");
  // Keep the panel's height, or the buttons would move when a page scrolled to its end shrinks.
  panel.style.minHeight = `${panel.offsetHeight}px`;
  glide(byId("table"), () => fill(byId("table"), table));
  fill(byId("facts"), factsView(hand));
  fill(byId("caption"), step?.round > 0 && [el("b", {}, roundName(round, step.round)), " "], text);
  fill(
    byId("notes"),
    findings.map((finding) => callout(finding, hand)),
  );
  fill(byId("piles"), pilesView(all[moment]));
  slider.max = String(steps.length);
  slider.valueAsNumber = moment;
  slider.setAttribute("aria-valuetext", text);
}

/** @param {KeyboardEvent} event */
function onArrowKey(event) {
  const offset = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  const isTyping = document.activeElement?.closest("textarea, input, select, dialog");
  if (!offset || panel.hidden || isTyping || event.altKey || event.metaKey) return;
  event.preventDefault();
  goTo(slider.valueAsNumber + offset);
}

export function mountReplay() {
  chooser.onchange = () => goTo(0);
  slider.oninput = () => goTo(slider.valueAsNumber);
  byId("first").onclick = () => goTo(0);
  byId("back").onclick = () => goTo(slider.valueAsNumber - 1);
  byId("next").onclick = () => goTo(slider.valueAsNumber + 1);
  byId("last").onclick = () => goTo(Number.POSITIVE_INFINITY);
  document.addEventListener("keydown", onArrowKey);
  watch(
    (state) => [verdictIn(state)],
    (verdict) => {
      const hands = verdict ? replayed(verdict) : [];
      panel.hidden = hands.length === 0;
      panel.style.minHeight = "";
      for (const id of ["table", "facts", "caption", "notes", "piles"]) fill(byId(id));
      fill(
        chooser,
        hands.map(({ number }) => new Option(say("Hand {number}", { number }))),
      );
    },
  );
  watch(
    (state) => [verdictIn(state), state.watching],
    (verdict, watching) => {
      if (!verdict || panel.hidden) return;
      const { hand, moment } = watching ?? firstMoment(verdict);
      chooser.selectedIndex = hand;
      drawMoment(verdict, replayed(verdict)[hand], moment);
    },
  );
}
