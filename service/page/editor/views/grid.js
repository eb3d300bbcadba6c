// Shows a sheet as a grid of cells to type in, with what each row and column is taken for.

import { say } from "../../app/language.js";
import { state } from "../../app/store.js";
import { actions, afterDraw, button, el } from "../../components/dom.js";
import {
  columnLetters,
  joinSheet,
  parseReference,
  splitSheet,
  unquoted,
  withValues,
} from "../../files/cells.js";
import { withPlainLineEnds } from "../../files/drafts.js";
import { editCells } from "../actions/editing.js";
import { changeEditor, currentRuling, editor, gridSeparator } from "../state/editor.js";
import { columnButton, rowButton, tableSummary } from "./roles.js";

/** @import { TableReading } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { Sheet } from "../../files/cells.js" */

const PAGE_ROWS = 100;
const MOST_COLUMNS = 300; // more than the service reads
const LONGEST_CELL = 16; // in characters; a longer text that is alone in its row spans the row

/** @type {number | null} The column in which the user began to press Tab. */
let firstTabbed = null;

const currentSheet = () => splitSheet(editor().work.draft.text, gridSeparator() ?? ",");

/** @type {(row: number, column: number) => void} */
function focusCell(row, column) {
  const cells = document.querySelectorAll(`#grid [data-row="${row}"] input`);
  const cell = cells[Math.min(column, cells.length - 1)];
  if (!(cell instanceof HTMLInputElement)) return;
  cell.focus();
  cell.select();
}

/** @type {(line: number, reference?: string) => void} */
export function showCell(line, reference = "") {
  const row = currentSheet().rows.findLastIndex((found) => found.line <= line);
  changeEditor({ gridPage: Math.floor(row / PAGE_ROWS) });
  afterDraw(() => focusCell(row, parseReference(reference).column));
}

/** The cells that the ruling finds fault with or asks about, as "line:column". */
function markedCells() {
  const { verdict, faults = [], questions = [] } = currentRuling() ?? {};
  const findings = verdict?.findings.filter(({ kind }) => kind !== "notice") ?? faults;
  const single = findings.map(({ line, cell }) => ({ line, cells: cell ? [cell] : [] }));
  return new Set(
    [...single, ...questions].flatMap(({ line, cells }) => {
      // In a workbook's text, a row's line differs from its number.
      const places = cells.map(parseReference);
      return places.map(({ row, column }) => `${(line ?? 0) + row - places[0].row}:${column}`);
    }),
  );
}

/** @type {(row: number, column: number, isMarked: boolean) => Record<string, unknown>} */
const cellAttributes = (row, column, isMarked) => ({
  "aria-label": say("Cell {cell}", { cell: `${columnLetters(column)}${row + 1}` }),
  "aria-invalid": isMarked && "true",
  ...{ size: 1, spellcheck: false, autocomplete: "off", autocapitalize: "off" },
  readonly: Boolean(editor().file) && state.job?.canStop === false, // while it is being saved
  /** @param {{ target: HTMLInputElement }} event */
  oninput: ({ target }) => write(row, column, [[target.value]], `cell ${row} ${column}`),
  /** @param {ClipboardEvent} event Cells that were copied from a spreadsheet fill several here. */
  onpaste(event) {
    const text = withPlainLineEnds(event.clipboardData?.getData("text") ?? "").replace(/\n$/, "");
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const { rows } = splitSheet(text, text.includes("\t") ? "\t" : currentSheet().separator);
    const values = rows.map(({ cells }) => cells.map((cell) => unquoted(cell)));
    write(row, column, values, null);
  },
  /** @param {KeyboardEvent & { target: HTMLInputElement }} event */
  onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    const { selectionStart, selectionEnd, value } = event.target;
    // As in a spreadsheet, Enter goes back to the column where a run of tabs began.
    const start = firstTabbed ?? column;
    if (/^(Tab|Enter|Arrow)/.test(event.key)) firstTabbed = event.key === "Tab" ? start : null;
    const target = {
      Enter: [row + (event.shiftKey ? -1 : 1), start],
      ArrowDown: [row + 1, column],
      ArrowUp: [row - 1, column],
      ArrowLeft: selectionStart === 0 && column > 0 && [row, column - 1],
      ArrowRight: selectionEnd === value.length && [row, column + 1],
    }[event.key];
    if (!target || (event.shiftKey && event.key !== "Enter")) return;
    event.preventDefault();
    focusCell(target[0], target[1]);
  },
  onpointerdown() {
    firstTabbed = null;
  },
});

/** @type {(row: number, column: number, values: string[][], burst: string | null) => void} */
const write = (row, column, values, burst) =>
  editCells(joinSheet(withValues(currentSheet(), row, column, values)), burst);

/** @type {(sheet: Sheet, tables: TableReading[], width: number) => Child} */
function columnRolesView(sheet, tables, width) {
  const cells = Array.from({ length: width }, (_, column) => {
    const table = tables.find(({ columns }) => columns.some(({ index }) => index === column));
    return el("td", table && columnButton(sheet, table, column));
  });
  return el("tr.column-roles", { key: `roles ${tables[0].header}` }, el("td"), cells);
}

/** @type {(sheet: Sheet, row: number, width: number, marked: Set<string>) => Child} */
function cellsView({ rows }, row, width, marked) {
  const { line = 0, cells = [] } = rows[row] ?? {};
  const spansRow = unquoted(cells[0]).length > LONGEST_CELL && !cells.slice(1).some(unquoted);
  return Array.from({ length: spansRow ? 1 : width }, (_, column) => {
    const [value, isMarked] = [unquoted(cells[column]), marked.has(`${line}:${column}`)];
    // A hidden copy of the text, which the style sheet draws, gives the column its width.
    const copy = spansRow ? "" : value.slice(0, LONGEST_CELL);
    const input = el("input", { value, ...cellAttributes(row, column, isMarked) });
    return el("td", { colspan: spansRow && width, "data-text": copy }, input);
  });
}

/** @type {(page: number, pages: number) => Child} */
const pagingView = (page, pages) =>
  pages > 1 &&
  actions(
    button(say("Earlier rows"), () => changeEditor({ gridPage: page - 1 }), { disabled: !page }),
    button(say("Later rows"), () => changeEditor({ gridPage: page + 1 }), {
      disabled: page + 1 === pages,
    }),
  );

export function gridView() {
  const [sheet, marked] = [currentSheet(), markedCells()];
  const tables = editor().sheet?.reading?.tables ?? [];
  // There is always an empty row and an empty column to type in.
  const height = sheet.rows.length + Number(sheet.rows.at(-1)?.cells.some(Boolean));
  const pages = Math.ceil(height / PAGE_ROWS);
  const page = Math.min(editor().gridPage ?? 0, pages - 1);
  const first = page * PAGE_ROWS;
  const shown = Array.from({ length: Math.min(PAGE_ROWS, height - first) }, (_, i) => first + i);
  const widths = shown.map((row) => sheet.rows[row]?.cells.findLastIndex(Boolean) ?? 0);
  const width = Math.min(Math.max(...widths, 0) + 2, MOST_COLUMNS);
  const letters = Array.from({ length: width }, (_, i) => el("th", columnLetters(i)));
  const rows = shown.flatMap((row) => {
    const headed = tables.filter(({ header }) => header === sheet.rows[row]?.line);
    const heading = el("th", { scope: "row" }, rowButton(sheet, tables, row));
    return [
      headed.length > 0 && columnRolesView(sheet, headed, width),
      el(
        "tr",
        { key: row, "data-row": row, class: headed.length > 0 && "header" },
        heading,
        cellsView(sheet, row, width, marked),
      ),
    ];
  });
  const table = el(
    "table",
    { "aria-label": say("The sheet’s cells") },
    el("thead", el("tr", el("td"), letters)),
    el("tbody", rows),
  );
  return [el("div", { id: "grid" }, table), pagingView(page, pages), tableSummary(tables)];
}
