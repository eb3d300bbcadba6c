// A verdict's findings. Each question for the table is asked once, before what depends on it.

import { say, sayIn, sayPlural } from "../app/language.js";
import { button, el, panel } from "../components/dom.js";
import { findingView, questionView } from "../components/finding.js";
import { groupedBy } from "../components/words.js";
import { offerView, slipsView } from "./repairs.js";
import { whereToWatch } from "./replay/moments.js";
import { showMoment } from "./replay/viewer.js";

/** @import { Doubt, Finding, HandVerdict, Verdict } from "#api" */
/** @import { Child, View } from "../components/dom.js" */

/**
 * @typedef {object} FindingTools What can be done about a finding, if its text is in an editor.
 * @property {(hand: number, id: string) => void} [repair]
 * @property {(finding: Finding) => Child} [buttonsFor]
 */

const MOST_UNFOLDED = 2;

/** @param {Finding} finding One repair, such as a seating order, may clear several hands. */
const questionKey = ({ hand, doubt }) => doubt && `${doubt.repair_hand ?? hand} ${doubt.question}`;

/** @type {(verdict: Verdict, tools: FindingTools) => Child} */
export function findingsView(verdict, { repair, buttonsFor }) {
  if (verdict.findings.length === 0) return null;
  const byHand = groupedBy(verdict.findings, ({ hand }) => hand);
  const byQuestion = groupedBy(verdict.findings, questionKey);
  // A redeal overwrites the void hand of the same number, which has no doubts or repairs to show.
  const hands = new Map(verdict.hands.map((hand) => [hand.number, hand]));
  const asked = new Set(
    verdict.findings.map(({ doubt }) => `${doubt?.repair_hand} ${doubt?.repair}`),
  );

  /** @param {Finding} finding */
  function withButtons(finding) {
    const place = whereToWatch(verdict, finding);
    const watch =
      place && button(sayIn("in the replay", "Watch it ›"), () => showMoment(verdict, place));
    return findingView(finding, watch, buttonsFor?.(finding));
  }

  /** @type {(doubt: Doubt, hand: HandVerdict, doubted: Finding[]) => View} */
  function doubtView({ question, repair: id }, hand, doubted) {
    const count = doubted.length;
    const title = sayPlural(
      "As it is written: {count} finding",
      "As it is written: {count} findings",
      count,
      { count },
    );
    const list = el("ol", doubted.map(withButtons));
    return questionView(
      question,
      id === "seating" ? "" : say("Hand {number}", { number: hand.number }),
      id && offerView(hand, id, repair, true),
      el("details", { open: count <= MOST_UNFOLDED }, el("summary", title), list),
    );
  }

  /** @type {(hand: HandVerdict, findings: Finding[]) => Child} */
  function slipsOf(hand, findings) {
    const unasked = hand.repairs?.filter(({ id }) => !asked.has(`${hand.number} ${id}`)) ?? [];
    return unasked.length > 0 && slipsView(hand, unasked, findings, repair);
  }

  /** @param {Finding} finding */
  function itemsOf(finding) {
    const [hand, ofHand] = [hands.get(finding.hand ?? Number.NaN), byHand.get(finding.hand) ?? []];
    if (!hand) return withButtons(finding);
    const [{ doubt }, alike] = [finding, byQuestion.get(questionKey(finding)) ?? []];
    const repaired = hands.get(doubt?.repair_hand ?? hand.number) ?? hand;
    const view = doubt
      ? finding === alike[0] && doubtView(doubt, repaired, alike)
      : withButtons(finding);
    // Possible slips come first if the hand has illegal plays and none of them is in doubt.
    const slipsFirst =
      ofHand.some((peer) => peer.doubtful === false) && !ofHand.some((peer) => peer.doubt);
    const slips = finding === ofHand.at(slipsFirst ? 0 : -1) && slipsOf(hand, ofHand);
    return slipsFirst ? [slips, view] : [view, slips];
  }

  // Wrong totals may have a repair in a hand that has no finding of its own.
  const ofTotals = verdict.hands.map((hand) => !byHand.has(hand.number) && slipsOf(hand, []));
  return panel("findings", say("Findings"), el("ol", verdict.findings.map(itemsOf), ofTotals));
}
