// A table often writes down a penalty that is entered already, which would then count twice.

import { say } from "../../app/language.js";
import { ask } from "../../app/popups.js";
import { el } from "../../components/dom.js";
import { listedText } from "../../components/words.js";
import { hasHands } from "../cells.js";

/** @import { CheckedSheet } from "#api" */

/**
 * @typedef {CheckedSheet["cells"]} Cells
 * @typedef {{ player?: string, points?: number }} Entered A penalty, or a bonus.
 * @typedef {{ player: string, names: string[] }} Side Whose boxes, and whom they count for.
 */

/** @type {(names: string[], written: number, entered: number) => Promise<string>} */
function askIfIncluded(names, written, entered) {
  const [name, cancel] = [listedText(names), say("Cancel")];
  const already = say("The league has already taken {points} off {name}.", {
    points: entered,
    name,
  });
  if (written === 0) {
    const choices = { included: say("Yes"), more: say("No"), "": cancel };
    return ask(say("Is that taken off the sheet’s total too?"), already, choices);
  }
  const onSheet = say("The sheet takes {points} off.", { points: written });
  return ask(say("Is the penalty a new one?"), [el("p", already), el("p", onSheet)], {
    included: say("No: take off {points} in all", { points: Math.max(written, entered) }),
    more: say("Yes: take off {points} in all", { points: written + entered }),
    "": cancel,
  });
}

/**
 * Resolves to the cells without what is entered already, or to null on Cancel.
 * @type {(cells: Cells, sides: Side[], entered: Entered[]) => Promise<Cells | null>}
 */
export async function withoutEnteredPenalties(cells, sides, entered) {
  const [result, hasOnlyTotals] = [cells.map((cell) => ({ ...cell })), !hasHands(cells)];
  for (const { player, names } of sides) {
    const [penalty, total] = ["penalty", "total"].map((field) =>
      result.find((cell) => cell.field === field && cell.player === player),
    );
    const own = entered.filter((one) => names.includes(one.player ?? ""));
    const taken = own.reduce((sum, { points = 0 }) => sum + Math.max(-points, 0), 0);
    const written = Math.abs(Number(penalty?.value));
    if (!penalty || !total || taken === 0 || (written === 0 && !hasOnlyTotals)) continue;
    const answer = await askIfIncluded(names, written, taken);
    if (!answer) return null;
    const included = answer === "included" ? Math.min(written || taken, taken) : 0;
    penalty.value = Math.max(written - included, 0) || null;
    // With no hands the total itself counts, and the entered penalty comes off it again.
    if (hasOnlyTotals) total.value = Number(total.value) + included;
  }
  return result;
}
