// A verdict's findings, each with its line, and with the questions to ask the table first.

import { say, sayIn, sayPlural } from "../language.js";
import { button, el, panel } from "./dom.js";
import { sourceLine } from "./faults.js";
import { offer, slipsView } from "./repairs.js";
import { whereToWatch } from "./replay/moments.js";
import { showMoment } from "./replay/viewer.js";

/**
 * @import { Doubt, Finding, HandVerdict, Verdict } from "#api"
 * @typedef {{ verdict: Verdict, lines: string[] }} Setting
 */

/** @type {Record<string, string | undefined>} By code, or else by kind. */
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

/**
 * @param {Finding} finding
 * @param {string} label
 * @param {Setting} setting
 */
function said(finding, label, { verdict, lines }) {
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

/** @type {(finding: Finding, setting: Setting) => HTMLElement} */
function findingView(finding, setting) {
  const label = LABELS[finding.code] ?? LABELS[finding.kind] ?? finding.kind;
  return el("li", { class: `finding ${finding.kind}` }, said(finding, label, setting));
}

/**
 * The question comes first, and the accusations that hang on it after.
 * @type {(doubt: Doubt, hand: HandVerdict, doubted: Finding[], setting: Setting) => HTMLElement}
 */
function questionView({ question, repair }, hand, doubted, setting) {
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
    repair && offer(setting.verdict, hand, repair, { class: "primary" }),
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
        el("div", {}, said(finding, sayIn("kind of finding", "In doubt"), setting)),
      ),
    ),
  );
}

/**
 * @param {Verdict} verdict
 * @param {string[]} lines Of its text.
 */
export function findingsView(verdict, lines) {
  if (verdict.findings.length === 0) return null;
  const setting = { verdict, lines };
  /** @type {Map<number | null, Finding[]>} */
  const byHand = new Map();
  for (const one of verdict.findings) byHand.set(one.hand, [...(byHand.get(one.hand) ?? []), one]);
  // A void hand has its redeal's number, and no doubts or repairs.
  const hands = new Map(verdict.hands.map((hand) => [hand.number, hand]));

  /** @param {Finding} finding */
  function itemsOf(finding) {
    const [hand, ofHand] = [hands.get(finding.hand ?? Number.NaN), byHand.get(finding.hand) ?? []];
    if (!hand) return findingView(finding, setting);
    const { doubt } = finding;
    const alike = ofHand.filter((one) => doubt && one.doubt?.question === doubt.question);
    const item = doubt
      ? finding === alike[0] && questionView(doubt, hand, alike, setting)
      : findingView(finding, setting);
    // A slip that names or the deal won't excuse still comes before the accusations.
    const leads = ofHand.some((one) => one.doubtful === false) && !ofHand.some((one) => one.doubt);
    const slips = finding === ofHand.at(leads ? 0 : -1) && slipsView(verdict, hand, ofHand);
    return leads ? [slips, item] : [item, slips];
  }
  // Wrong totals may have a repair in a hand that has no finding of its own.
  const ofTotals = verdict.hands
    .filter(({ number }) => !byHand.has(number))
    .map((hand) => slipsView(verdict, hand, []));
  return panel("findings", say("Findings"), el("ol", {}, verdict.findings.map(itemsOf), ofTotals));
}
