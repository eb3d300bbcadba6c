// Shows the suggested repairs. They have buttons only if there is a text to repair.

import { say, sayPlural } from "../app/language.js";
import { item } from "../components/banner.js";
import { button, el, hint, primary } from "../components/dom.js";
import { COMMA, fillIn, joined, named, signed } from "../components/words.js";

/** @import { Finding, HandVerdict, Repair } from "#api" */
/** @import { Child, View } from "../components/dom.js" */
/** @import { FindingTools } from "./findings.js" */

/**
 * Shows the hand's scores after a repair, if they differ, and the button that makes the repair.
 * @type {(hand: HandVerdict, id: string, repair: FindingTools["repair"], isLikely: boolean) => Child}
 */
export function offerView(hand, id, repair, isLikely) {
  const chosen = hand.repairs?.find((entry) => entry.id === id);
  const scores = Object.entries(chosen?.scores ?? {}).filter(
    ([player, score]) => score || hand.players.includes(player),
  );
  const changesScores = scores.some(([player, score]) => score !== hand.scores?.[player]);
  const figures = scores.map(([player, score]) => [named(player), `\u00a0${signed(score)}`]);
  const apply = (isLikely ? primary : button)(say("Yes, fix it"), () => repair?.(hand.number, id));
  return [
    changesScores &&
      hint(fillIn(say("It would score {scores}."), { scores: joined(figures, COMMA) })),
    repair && el("div.actions.repairs", apply),
  ];
}

/**
 * The repairs of a hand that no finding has asked about.
 * @type {(hand: HandVerdict, slips: Repair[], findings: Finding[], repair: FindingTools["repair"]) => View}
 */
export function slipsView(hand, slips, findings, repair) {
  // A record that contradicts itself must be corrected, so its likeliest repair is put forward.
  const isNeeded =
    slips[0] === hand.repairs?.[0] && findings.some(({ kind }) => kind === "contradiction");
  const isSecondBest = !isNeeded && slips.length < (hand.repairs?.length ?? 0);
  const values = { number: hand.number, count: slips.length };
  const title = sayPlural(
    "Hand {number}: {count} possible slip",
    "Hand {number}: {count} possible slips",
    slips.length,
    values,
  );
  const views = slips.map(({ id, message }, index) =>
    el("div.slip", el("p.said", message), offerView(hand, id, repair, isNeeded && index === 0)),
  );
  return item(
    "doubtful",
    "",
    el("details", { open: !isSecondBest }, el("summary.kind", title), views),
  );
}
