// The replay viewer: its controls, and the moment that they have chosen.

import { say } from "../../language.js";
import { currentRuling } from "../../state/questions.js";
import { change, watch } from "../../state/store.js";
import { bringForward, byId, el, fill } from "../dom.js";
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

/** @param {State} now */
const verdictIn = (now) => (now.trouble ? undefined : currentRuling(now)?.verdict);

/**
 * It opens at the first illegal play.
 * @param {Verdict} verdict
 */
function opening(verdict) {
  for (const finding of verdict.findings) {
    const watching = finding.kind === "illegal" && whereToWatch(verdict, finding);
    if (watching) return watching;
  }
  return { hand: 0, moment: 0 };
}

/** @param {number} wanted */
function go(wanted) {
  const moment = Math.max(0, Math.min(Number(slider.max), wanted));
  change({ watching: { hand: chooser.selectedIndex, moment } });
}

/** @param {State["watching"]} watching */
export function showMoment(watching) {
  change({ watching });
  bringForward(panel);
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
  const table = drawTable({ now: all[moment], step, exhibits: findings.flatMap(exhibits) });
  const text = step?.text ?? say("The cards are dealt.");
  // Were the page to shrink while scrolled to its end, the buttons would slide down the screen.
  panel.style.minHeight = `${panel.offsetHeight}px`;
  glide(byId("table"), () => fill(byId("table"), table));
  fill(byId("facts"), factsView(hand));
  fill(byId("caption"), step?.round > 0 && [el("b", {}, roundName(round, step.round)), " "], text);
  fill(
    byId("notes"),
    findings.map((one) => callout(one, hand)),
  );
  fill(byId("piles"), pilesView(all[moment]));
  slider.max = String(steps.length);
  slider.valueAsNumber = moment;
  slider.setAttribute("aria-valuetext", text);
}

/** @param {KeyboardEvent} event */
function arrows(event) {
  const by = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  const isTyping = document.activeElement?.closest("textarea, input, select, dialog");
  if (!by || panel.hidden || isTyping || event.altKey || event.metaKey) return;
  event.preventDefault();
  go(slider.valueAsNumber + by);
}

export function mountReplay() {
  chooser.onchange = () => go(0);
  slider.oninput = () => go(slider.valueAsNumber);
  byId("first").onclick = () => go(0);
  byId("back").onclick = () => go(slider.valueAsNumber - 1);
  byId("next").onclick = () => go(slider.valueAsNumber + 1);
  byId("last").onclick = () => go(Number.POSITIVE_INFINITY);
  document.addEventListener("keydown", arrows);
  watch(
    (now) => [verdictIn(now)],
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
    (now) => [verdictIn(now), now.watching],
    (verdict, watching) => {
      if (!verdict || panel.hidden) return;
      const { hand, moment } = watching ?? opening(verdict);
      chooser.selectedIndex = hand;
      drawMoment(verdict, replayed(verdict)[hand], moment);
    },
  );
}
