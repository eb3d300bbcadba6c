// Identifies findings, and picks those that the players should be told of at once.

/** @import { Finding, Verdict } from "#api" */

/**
 * A key that stays the same when the finding's message changes as the hand goes on.
 * @param {Finding} finding
 */
export const findingKey = ({ pointer, code, player, card }) =>
  JSON.stringify([pointer, code, player, card]);

/** @param {Finding} finding */
export function handIndexOf({ pointer }) {
  const index = /^\/hands\/(\d+)/.exec(pointer ?? "")?.[1];
  return index === undefined ? null : Number(index);
}

/**
 * Leaves out notices, except on a hand entered by result, where they suggest a miscount.
 * @param {Verdict | null} verdict
 */
export const urgentFindings = (verdict) =>
  (verdict?.findings ?? []).filter(
    (finding) =>
      finding.kind !== "notice" ||
      verdict?.hands[handIndexOf(finding) ?? -1]?.evidence === "result",
  );
