// Which findings the table should hear of at once.

/** @import { Finding, Verdict } from "#api" */

/**
 * The same for a finding however its message changes as the hand goes on.
 * @param {Finding} finding
 */
export const findingKey = ({ pointer, code, player, card }) =>
  JSON.stringify([pointer, code, player, card]);

/**
 * The page that it is about, if it is about one.
 * @param {Finding} finding
 */
export function placeOf({ pointer }) {
  const place = /^\/hands\/(\d+)/.exec(pointer ?? "")?.[1];
  return place === undefined ? null : Number(place);
}

/**
 * A notice on a result is a likely miscount. Those on cards would only interrupt.
 * @param {Verdict | null} verdict
 */
export const worthTelling = (verdict) =>
  (verdict?.findings ?? []).filter(
    (one) => one.kind !== "notice" || verdict?.hands[placeOf(one) ?? -1]?.evidence === "result",
  );
