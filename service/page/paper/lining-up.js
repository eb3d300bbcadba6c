// Lines a sheet's hands up with a table's saved hands, by their numbers.

/** @import { Verdict } from "#api" */
/** @import { Data } from "./saving.js" */

/**
 * @typedef {Verdict["hands"][number]} Judged A misdeal has the same number as its redeal.
 * @typedef {{ hand: Data, place: number }[]} Kept Saved hands, each with the number of the sheet's
 *   hands that come before it.
 */

/** @type {(record: Data, kept: Kept) => Data} */
export function withKept(record, kept) {
  /** @type {Kept} */
  const own = record["hands"].map((/** @type {Data} */ hand, /** @type {number} */ place) => ({
    hand,
    place,
  }));
  const inOrder = [...kept, ...own].sort((a, b) => a.place - b.place);
  return { ...record, hands: inOrder.map(({ hand }) => hand) };
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const isEqual = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(a: Judged, b: Judged) => boolean} */
const isSameHand = (a, b) =>
  Boolean(a.scores) && isEqual(a.scores, b.scores) && (!a.points || isEqual(a.points, b.points));

/** @param {Judged[]} hands */
export const withoutMisdeals = (hands) => hands.filter(({ status }) => status !== "void");

/**
 * For each hand on the sheet, whether the saved hand of its number is the same, if there is one.
 * @type {(saved: Judged[], sheet: Judged[]) => (boolean | undefined)[]}
 */
export function agreement(saved, sheet) {
  const byNumber = new Map(withoutMisdeals(saved).map((hand) => [hand.number, hand]));
  return withoutMisdeals(sheet).map((hand) => {
    const other = byNumber.get(hand.number);
    return other && isSameHand(other, hand);
  });
}

/**
 * Gives the sheet's hands their numbers in the match. A row normally stands for the hand of its
 * number, but a table may begin in the first row with a later hand that is saved already.
 * @type {(saved: Judged[], sheet: Judged[], emptyRowsAbove: number[]) => Judged[]}
 */
export function numbered(saved, sheet, emptyRowsAbove) {
  /** @param {number} shift */
  const shifted = (shift) =>
    sheet.map((hand, n) => ({ ...hand, number: hand.number + emptyRowsAbove[n] + shift }));
  if (emptyRowsAbove[0] > 0) return shifted(0);
  // A hand that differs counts against a shift, but may be a correction.
  const fits = withoutMisdeals(saved).map((_, shift) =>
    agreement(saved, shifted(shift))
      .filter((isSame) => isSame !== undefined)
      .reduce((fit, isSame) => fit + (isSame ? 2 : -1), 0),
  );
  const best = Math.max(0, ...fits);
  return shifted(best > 0 ? fits.indexOf(best) : 0);
}

/**
 * `hands` are the saved hands as the record has them, and `saved` the same hands as judged.
 * @type {(hands: Data[], saved: Judged[], sheet: Judged[]) => Kept}
 */
export const notOnSheet = (hands, saved, sheet) =>
  saved.flatMap(({ number }, index) =>
    sheet.some((hand) => hand.number === number)
      ? []
      : { hand: hands[index], place: sheet.filter((hand) => hand.number < number).length },
  );
