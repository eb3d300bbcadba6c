// A table often writes down a penalty that the league has already, which would then count twice.

import { say } from "../../app/language.js";
import { ask } from "../../app/popups.js";
import { el } from "../../components/dom.js";
import { labelled, listedText, signed } from "../../components/words.js";
import { hasHands } from "../cells.js";

/** @import { CheckedSheet } from "#api" */
/** @import { Child } from "../../components/dom.js" */

/**
 * @typedef {CheckedSheet["cells"]} Cells
 * @typedef {{ player?: string, points?: number }} Adjustment
 * @typedef {{ player: string, names: string[] }} Side Whose boxes, and whom they count for.
 *
 * @typedef {object} Entered The penalties that the league has.
 * @property {Adjustment[]} director
 * @property {Adjustment[]} table In all the saved hands, or in the saved totals.
 * @property {Adjustment[]} kept In those saved hands that stay.
 */

/**
 * Resolves to null on Cancel. It doesn't ask if the amounts are all the same.
 * @type {(question: string, advice: Child, amounts: number[]) => Promise<number | null>}
 */
async function askAmount(question, advice, amounts) {
  const distinct = [...new Set(amounts)];
  if (distinct.length === 1) return distinct[0];
  // Keys that are whole numbers would be put in another order.
  const choices = Object.fromEntries(distinct.map((amount) => [`=${amount}`, signed(amount)]));
  const answer = await ask(question, advice, { ...choices, "": say("Cancel") });
  return answer ? Number(answer.slice(1)) : null;
}

/** @type {(name: string, written: number, taken: Record<keyof Entered, number>) => Promise<number | null>} */
function askPenaltyInAll(name, written, { director, table, kept }) {
  const sources = /** @type {const} */ ([
    [say("Given by the director"), director],
    [say("Saved earlier for this table"), table],
    [say("On the sheet"), written],
  ]);
  const lines = sources.flatMap(([label, points]) =>
    points > 0 ? el("li", labelled(label, points)) : [],
  );
  const advice =
    lines.length > 1
      ? say("Count a penalty only once, even if it is listed twice.")
      : say("The sheet doesn’t have this penalty. Choose less only if it no longer applies.");
  // The likeliest comes first: the sheet repeats what the league has, and may add to it.
  const amounts = [
    Math.max(director + table, written),
    written + director + table,
    written + director,
    written,
  ];
  const least = Math.max(written, director + kept); // neither of these can be undone here
  return askAmount(
    say("How much is taken off {name} in all?", { name }),
    [el("ul", lines), el("p", advice)],
    amounts.map((amount) => Math.max(amount, least)),
  );
}

/** @type {(name: string, total: number, unwritten: number) => Promise<number | null>} */
const askFinalTotal = (name, total, unwritten) =>
  askAmount(
    say("What is the total of {name} after all penalties?", { name }),
    say("The sheet says {total}. That may be before or after a penalty of {points}.", {
      total: signed(total),
      points: unwritten,
    }),
    [total, total - unwritten],
  );

/**
 * Resolves to the cells with only the penalties that are to be added, or to null on Cancel.
 * @type {(cells: Cells, sides: Side[], entered: Entered) => Promise<Cells | null>}
 */
export async function withNewPenaltiesOnly(cells, sides, entered) {
  const result = cells.map((cell) => ({ ...cell }));
  for (const { player, names } of sides) {
    const [penalty, total] = ["penalty", "total"].map((field) =>
      result.find((cell) => cell.field === field && cell.player === player),
    );
    if (!penalty || !total) continue; // the last page is missing
    const [director, table, kept] = [entered.director, entered.table, entered.kept].map((list) =>
      list
        .filter((one) => names.includes(one.player ?? ""))
        .reduce((sum, { points = 0 }) => sum + Math.max(-points, 0), 0),
    );
    const [name, written] = [listedText(names), Math.abs(Number(penalty.value))];
    const inAll = await askPenaltyInAll(name, written, { director, table, kept });
    if (inAll === null) return null;
    penalty.value = inAll - director - kept || null;
    if (hasHands(cells)) continue;
    // With no hands the total itself counts, and the director's penalty then comes off it.
    const final = await askFinalTotal(name, Number(total.value), inAll - written);
    if (final === null) return null;
    total.value = final + director;
  }
  return result;
}
