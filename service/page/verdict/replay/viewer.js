// The replay viewer: its controls, and the drawing of the chosen moment.

import { say, sayIn } from "../../app/language.js";
import { change, state } from "../../app/store.js";
import { afterDraw, button, byId, el, reveal } from "../../components/dom.js";
import { dropDown, withValue } from "../../components/fields.js";
import { roundName } from "../../components/finding.js";
import { fillIn, named } from "../../components/words.js";
import { write } from "../../storage/storage.js";
import { glideCards } from "./glide.js";
import { exhibits, findingsAt, whereToWatch } from "./moments.js";
import { callout, factsView, pilesView } from "./notes.js";
import { positions } from "./position.js";
import { cardTable } from "./table.js";

/** @import { Verdict } from "#api" */
/** @import { View } from "../../components/dom.js" */
/** @import { Choices } from "../../components/fields.js" */
/** @import { Replayed } from "./moments.js" */

/** @typedef {{ hand: number, moment: number }} Moment `hand` is an index in the verdict's hands. */

/** Identifies a replay in any language, so that the place in it can outlive a reload. */
const fingerprints = new WeakMap();

/** @type {(verdict: Verdict) => number} */
function fingerprintOf(verdict) {
  if (!fingerprints.has(verdict)) {
    const plays = verdict.hands.map(({ replay }) =>
      replay?.steps.map((step) => step.player + step.cards),
    );
    let hash = 0;
    for (const char of JSON.stringify(plays)) hash = (Math.imul(hash, 31) + char.charCodeAt(0)) | 0;
    fingerprints.set(verdict, hash);
  }
  return fingerprints.get(verdict);
}

/** @type {(verdict: Verdict) => Moment} It opens at the first illegal play, or the first deal. */
function momentOf(verdict) {
  if (state.replay?.of === fingerprintOf(verdict)) return state.replay;
  const first = verdict.findings.find(
    (entry) => entry.kind === "illegal" && whereToWatch(verdict, entry),
  );
  const start = { hand: verdict.hands.findIndex(({ replay }) => replay), moment: 0 };
  return (first && whereToWatch(verdict, first)) ?? start;
}

/** @type {(verdict: Verdict, place: Moment) => void} */
function goTo(verdict, { hand, moment }) {
  const last = verdict.hands[hand].replay?.steps.length ?? 0;
  const replay = { of: fingerprintOf(verdict), hand, moment: Math.max(0, Math.min(last, moment)) };
  glideCards(byId("table"));
  change({ replay });
  write("sessionStorage", "replay", replay);
}

/** @type {(verdict: Verdict, place: Moment) => void} */
export function showMoment(verdict, place) {
  goTo(verdict, place);
  reveal("#replay");
  // On a small screen, trade the heading for the explanation, but keep the whole table in view.
  afterDraw(() => {
    const hidden = byId("notes").getBoundingClientRect().bottom - innerHeight;
    scrollBy(0, Math.max(0, Math.min(hidden, byId("table").getBoundingClientRect().top)));
  });
}

addEventListener("keydown", (event) => {
  const id = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  const isTyping = document.activeElement?.closest("textarea, input, select, dialog, .scroller");
  const control = id && !isTyping && !event.altKey && !event.metaKey && document.getElementById(id);
  if (!control) return;
  event.preventDefault();
  control.click();
});

/** @type {(verdict: Verdict, place: Moment, steps: number, text: string) => View} */
function controlsView(verdict, { hand, moment }, steps, text) {
  /** @param {number} wanted */
  const to = (wanted) => () => goTo(verdict, { hand, moment: wanted });
  const slider = el("input", {
    ...{ id: "moment", type: "range", min: 0, max: steps, value: moment },
    ...{ "aria-label": sayIn("slider of the replay", "Moment"), "aria-valuetext": text },
    oninput: withValue((value) => to(Number(value))()),
  });
  return el(
    "div.controls",
    button(sayIn("go to, in the replay", "Start"), to(0)),
    button(sayIn("go to, in the replay", "‹ Back"), to(moment - 1), { id: "back" }),
    slider,
    button(sayIn("go to, in the replay", "Next ›"), to(moment + 1), {
      id: "next",
      class: "primary",
    }),
    button(sayIn("go to, in the replay", "End"), to(steps)),
  );
}

/** @param {Verdict} verdict */
export function replayView(verdict) {
  const place = momentOf(verdict);
  const hand = /** @type {Replayed | undefined} */ (verdict.hands[place.hand]);
  if (!hand?.replay) return null;
  const { steps, round_name: round } = hand.replay;
  const [all, step] = [positions(hand.replay), steps[place.moment - 1]];
  const findings = findingsAt(verdict, hand, place.moment);
  const scene = { position: all[place.moment], step, exhibits: findings.flatMap(exhibits) };
  /** @type {Choices} */
  const choices = verdict.hands.flatMap(({ number, replay }, index) =>
    replay ? [[index, say("Hand {number}", { number })]] : [],
  );
  const onchange = withValue((index) => goTo(verdict, { hand: Number(index), moment: 0 }));
  const chooser = {
    "aria-label": sayIn("which, in the replay", "Hand"),
    value: place.hand,
    onchange,
  };
  const [title, text] = [
    sayIn("heading, a noun", "Replay"),
    step?.text ?? say("The cards are dealt."),
  ];
  const leader = round === "trick" && steps.find((other) => other.round === step?.round)?.player;
  const led =
    leader && el("small", fillIn(sayIn("a trick", "led by {name}"), { name: named(leader) }));
  const caption = [
    step?.round > 0 && el("span", el("b", roundName(round, step.round)), " ", led),
    " ",
    text,
  ];
  const notes = findings.map((finding) => callout(finding, hand));
  return el(
    "section.panel.replay",
    { id: "replay", key: fingerprintOf(verdict), "aria-label": title },
    el("div.heading", el("h2", title), dropDown(chooser, choices)),
    el("p.hint", { id: "facts" }, factsView(hand)),
    el("div", { id: "table" }, cardTable(hand, all, scene)),
    controlsView(verdict, place, steps.length, text),
    el("p.caption", { "aria-live": "polite" }, caption),
    el("div", { id: "notes", "aria-live": "polite" }, notes),
    el("details", el("summary", say("Cards captured so far")), pilesView(scene.position)),
  );
}
