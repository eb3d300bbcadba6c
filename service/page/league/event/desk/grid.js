// The desk's grid of cells, and the keys that move through it.

import { say, sayIn } from "../../../app/language.js";
import { changeLeague, state } from "../../../app/store.js";
import { el } from "../../../components/dom.js";
import { joined, listedText, named, signed } from "../../../components/words.js";
import { ADJUSTMENT, figureIn, TOTAL } from "./sheet.js";

/** @import { Child } from "../../../components/dom.js" */
/** @import { Cells, Grid } from "./sheet.js" */

/** @param {string} selector */
export function focusOn(selector) {
  const field = document.querySelector(selector);
  if (field instanceof HTMLInputElement) [field.focus(), field.select()];
}

/** @param {string} cell */
export const focusCell = (cell) => focusOn(`[data-cell="${cell}"]`);

/** @param {KeyboardEvent & { currentTarget: HTMLElement, target: HTMLInputElement }} event */
function onKey(event) {
  const { key, target, currentTarget: grid } = event;
  if (event.isComposing || !["Enter", "ArrowDown", "ArrowUp"].includes(key)) return;
  event.preventDefault();
  const all = [...grid.querySelectorAll("input")];
  const cellsOf = (/** @type {Element | null | undefined} */ row) => [
    ...(row?.querySelectorAll("input") ?? []),
  ];
  const row = cellsOf(target.closest("tr"));
  const isInTotals = row.includes(all[all.length - 1]);
  const later = all.slice(all.indexOf(target) + 1).filter((cell) => !cell.dataset["skip"]);
  // Enter in an empty row goes to the totals, or from there saves.
  const rest = row.some(({ value }) => value.trim())
    ? later
    : isInTotals
      ? []
      : all.slice(-row.length);
  const next =
    key === "Enter"
      ? rest[0]
      : all[all.indexOf(target) + (key === "ArrowUp" ? -1 : 1) * row.length];
  if (key === "Enter" && (!next || event.ctrlKey || event.metaKey))
    return void target.form?.querySelector("button")?.click();
  if (next) focusCell(next.dataset["cell"] ?? "");
}

/** @type {(grid: Grid, cells: Cells, rows: number) => Child} */
export function gridView({ columns, blank }, cells, rows) {
  /** @type {(row: string | number, label: string, out?: number[]) => Child} */
  function rowView(row, label, out = []) {
    const inputs = columns.map((names, column) => {
      const cell = `${row}:${column}`;
      /** @param {{ target: HTMLInputElement }} event */
      const oninput = ({ target }) =>
        changeLeague({ typed: { ...state.league.typed, [cell]: target.value }, cellError: null });
      const attributes = {
        "data-cell": cell,
        "data-skip": (row === ADJUSTMENT || out.includes(column)) && "yes",
        "aria-label": `${label}, ${listedText(names)}`,
        "aria-invalid": state.league.cellError?.cell === cell && "true",
        value: cells[cell] ?? "",
        placeholder: out.includes(column) && "–",
        readonly: state.league.isSheetLocked,
        autocomplete: "off",
        oninput,
      };
      return el("td", el("input", attributes));
    });
    const figures = columns.flatMap((names, column) =>
      names.flatMap(() => figureIn(cells[`${row}:${column}`]) ?? []),
    );
    const sum = figures.reduce((a, b) => a + b, 0);
    const isFull = figures.length >= columns.flat().length - out.length;
    const isWrong =
      typeof row === "number" && isFull && typeof blank?.sum === "number" && sum !== blank.sum;
    const shownSum = figures.length > 0 && [signed(sum), isWrong && ` ≠ ${blank?.sum}`];
    const heading = el("th", { scope: "row" }, typeof row === "number" ? row + 1 : label);
    return el(
      "tr",
      { key: row },
      heading,
      inputs,
      el("td", { class: isWrong && "wrong" }, shownSum),
    );
  }
  const hands = Array.from({ length: rows }, (_, row) =>
    rowView(row, say("Hand {number}", { number: row + 1 }), blank?.out[row % blank.out.length]),
  );
  const headings = [
    say("Hand"),
    ...columns.map((names) => joined(names.map(named), " & ")),
    sayIn("of a row", "Sum"),
  ];
  return el(
    "div.desk",
    { onkeydown: onKey, class: columns.length > 6 && "many" },
    el(
      "table",
      el(
        "thead",
        el(
          "tr",
          headings.map((text) => el("th", { scope: "col" }, text)),
        ),
      ),
      el("tbody", hands, rowView(ADJUSTMENT, say("Penalty")), rowView(TOTAL, say("Total"))),
    ),
  );
}
