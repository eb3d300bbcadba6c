// A link outlives an upgrade, so its verdict may lack the fields that were added since.

/** @import { HandVerdict, Verdict } from "#api" */

/** @type {(hand: HandVerdict, everyone: string[]) => HandVerdict} */
function handUpToDate(hand, everyone) {
  const pairs = hand.contract ? [] : (hand.teams ?? []);
  const adjustments = hand.adjustments.map((one) => ({
    ...one,
    counts_for: one.counts_for ?? pairs.find((pair) => pair.includes(one.player)) ?? [one.player],
  }));
  const contract = hand.contract && { ...hand.contract, called: hand.contract.called ?? [] };
  return { ...hand, players: hand.players ?? everyone, adjustments, contract };
}

/** @type {(verdict: Verdict) => Verdict} */
export const upToDate = (verdict) => ({
  ...verdict,
  findings: verdict.findings.map((one) => ({ ...one, params: one.params ?? {} })),
  hands: verdict.hands.map((hand) => handUpToDate(hand, verdict.players)),
});
