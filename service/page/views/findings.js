// A verdict's findings, each with its line, and with the questions to ask the table first.

import { say, sayIn, sayPlural } from "../language.js";
import { button, el, panel } from "./dom.js";
import { sourceLine } from "./faults.js";
import { offer, slipsView } from "./repairs.js";
import { whereToWatch } from "./replay/moments.js";
import { showMoment } from "./replay/viewer.js";

/**
 * @import { Doubt, Finding, HandVerdict, Verdict } from "#api"
 * @typedef {{ verdict: Verdict, lines: string[] }} Context
 */

/** @type {Record<string, string | undefined>} Labels by a finding's code, or else by its kind. */
const LABELS = {
  // Translators: keep the sign at the start of these labels. "The table" is the players.
  cards_unknown: say("? Ask the table"),
  finding_waived: sayIn("kind of finding", "Withdrawn"),
  illegal: say("✕ Against the rules"),
  contradiction: say("? The record can’t be right"),
  mismatch: say("± Wrong score"),
  notice: sayIn("kind of finding", "Note"),
};
const MOST_UNFOLDED = 2;

/** @type {(finding: Finding, label: string, context: Context) => import("./dom.js").Child} */
function messageView(finding, label, { verdict, lines }) {
  const message = finding.doubt?.accusation ?? finding.message;
  const words = [el("span", { class: "kind" }, label), el("span", {}, message)];
  const watching = whereToWatch(verdict, finding);
  const watch = el("span", { class: "watch" }, sayIn("in the replay", "Watch it ›"));
  return [
    watching
      ? button([words, watch], () => showMoment(watching), { class: "said" })
      : el("p", { class: "said" }, words),
    sourceLine(finding, lines),
  ];
}

/** @type {(finding: Finding, context: Context) => HTMLElement} */
function findingView(finding, context) {
  const label = LABELS[finding.code] ?? LABELS[finding.kind] ?? finding.kind;
  return el("li", { class: `finding ${finding.kind}` }, messageView(finding, label, context));
}

/**
 * Shows a question for the players, followed by the findings that depend on the answer.
 * @type {(doubt: Doubt, hand: HandVerdict, doubted: Finding[], context: Context) => HTMLElement}
 */
function questionView({ question, repair }, hand, doubted, context) {
  const count = doubted.length;
  const label = el(
    "span",
    { class: "kind" },
    say("? Ask the table about hand {number}", { number: hand.number }),
  );
  return el(
    "li",
    { class: "finding doubtful" },
    el("p", { class: "said" }, label, el("span", {}, question)),
    repair && offer(context.verdict, hand, repair, { class: "primary" }),
    el(
      "details",
      { open: count <= MOST_UNFOLDED },
      el(
        "summary",
        {},
        sayPlural(
          "As it is written: {count} play in doubt",
          "As it is written: {count} plays in doubt",
          count,
          { count },
        ),
      ),
      doubted.map((finding) =>
        el("div", {}, messageView(finding, sayIn("kind of finding", "In doubt"), context)),
      ),
    ),
  );
}

/** @type {<Key>(findings: Finding[], keyOf: (finding: Finding) => Key) => Map<Key, Finding[]>} */
function grouped(findings, keyOf) {
  const groups = new Map();
  for (const finding of findings) {
    const key = keyOf(finding);
    if (groups.has(key)) groups.get(key).push(finding);
    else groups.set(key, [finding]);
  }
  return groups;
}

/** @param {Finding} finding One repair, such as a seating order, may clear several hands. */
const questionKey = ({ hand, doubt }) => doubt && `${doubt.repair_hand ?? hand} ${doubt.question}`;

/** @type {(verdict: Verdict, lines: string[]) => HTMLElement | null} */
export function findingsView(verdict, lines) {
  if (verdict.findings.length === 0) return null;
  const context = { verdict, lines };
  const byHand = grouped(verdict.findings, ({ hand }) => hand);
  const byQuestion = grouped(verdict.findings, questionKey);
  // A redeal overwrites the void hand of the same number, which has no doubts or repairs to show.
  const hands = new Map(verdict.hands.map((hand) => [hand.number, hand]));

  /** @param {Finding} finding */
  function itemsOf(finding) {
    const [hand, ofHand] = [hands.get(finding.hand ?? Number.NaN), byHand.get(finding.hand) ?? []];
    if (!hand) return findingView(finding, context);
    const { doubt } = finding;
    const alike = byQuestion.get(questionKey(finding)) ?? [];
    const repaired = hands.get(doubt?.repair_hand ?? hand.number) ?? hand;
    const item = doubt
      ? finding === alike[0] && questionView(doubt, repaired, alike, context)
      : findingView(finding, context);
    // Possible slips come first if the hand has illegal plays and none of them is in doubt.
    const slipsFirst =
      ofHand.some((peer) => peer.doubtful === false) && !ofHand.some((peer) => peer.doubt);
    const slips = finding === ofHand.at(slipsFirst ? 0 : -1) && slipsView(verdict, hand, ofHand);
    return slipsFirst ? [slips, item] : [item, slips];
  }
  // Wrong totals may have a repair in a hand that has no finding of its own.
  const ofTotals = verdict.hands
    .filter(({ number }) => !byHand.has(number))
    .map((hand) => slipsView(verdict, hand, []));
  return panel("findings", say("Findings"), el("ol", {}, verdict.findings.map(itemsOf), ofTotals));
}
