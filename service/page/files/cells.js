// Splits a sheet's text into cells and edits them. An edit leaves the rest of the text as it was.

/**
 * @typedef {object} SheetRow
 * @property {number} line The line of the text where the row starts, from 1.
 * @property {string[]} cells As they are written, with any quotes.
 *
 * @typedef {{ separator: string, rows: SheetRow[] }} Sheet
 */

/** @type {(text: string, separator: string) => Sheet} */
export function splitSheet(text, separator) {
  const escaped = `\\u{${separator.codePointAt(0)?.toString(16)}}`;
  const end = `(${escaped}|\\n|$)`;
  const cell = new RegExp(`( *"(?:[^"]|"")*"|[^${escaped}\\n]*)${end}`, "uy");
  /** @type {SheetRow[]} */
  const rows = [{ line: 1, cells: [] }];
  for (let line = 1; ; ) {
    const [, written, ending] = cell.exec(text) ?? ["", "", ""];
    rows[rows.length - 1].cells.push(written);
    line += written.split("\n").length - 1;
    if (!ending) return { separator, rows };
    if (ending === "\n") rows.push({ line: ++line, cells: [] });
  }
}

/** @param {Sheet} sheet */
export const joinSheet = ({ separator, rows }) =>
  rows.map(({ cells }) => cells.join(separator)).join("\n");

/** The text of a cell, without its quotes. */
export const unquoted = (written = "") =>
  /^ *"(.*)"$/s.exec(written)?.[1].replaceAll('""', '"') ?? written.trimStart();

/** @type {(text: string, separator: string) => string} */
const quoted = (text, separator) =>
  text.includes(separator) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

/**
 * Writes a block of values, with its top left corner at a row and a column, both from 0.
 * @type {(sheet: Sheet, row: number, column: number, values: string[][]) => Sheet}
 */
export function withValues({ separator, rows }, row, column, values) {
  const changed = [...rows];
  for (const [offset, texts] of values.entries()) {
    while (changed.length <= row + offset) changed.push({ line: 0, cells: [] });
    const cells = [...changed[row + offset].cells];
    while (cells.length < column) cells.push("");
    cells.splice(column, texts.length, ...texts.map((text) => quoted(text, separator)));
    changed[row + offset] = { ...changed[row + offset], cells };
  }
  return { separator, rows: changed };
}

/** @type {<Item>(items: Item[], index: number, added?: Item) => Item[]} Deletes if none is added. */
const spliced = (items, index, added) => [
  ...items.slice(0, index),
  ...(added === undefined ? items.slice(index + 1) : [added, ...items.slice(index)]),
];

/** @type {(sheet: Sheet, row: number, action: "insert" | "delete") => Sheet} */
export const withRowChange = (sheet, row, action) => ({
  ...sheet,
  rows: spliced(sheet.rows, row, action === "insert" ? { line: 0, cells: [] } : undefined),
});

/**
 * Inserts or deletes a column, but only in the rows that start on these lines.
 * @type {(sheet: Sheet, column: number, lines: number[], action: "insert" | "delete") => Sheet}
 */
export const withColumnChange = (sheet, column, lines, action) => ({
  ...sheet,
  rows: sheet.rows.map((row) =>
    lines.includes(row.line) && row.cells.length > column
      ? { ...row, cells: spliced(row.cells, column, action === "insert" ? "" : undefined) }
      : row,
  ),
});

/** @type {(column: number) => string} A spreadsheet's letters for a column, counted from 0. */
export const columnLetters = (column) =>
  (column < 26 ? "" : columnLetters(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

/** @param {string} reference Such as "B3". The column is from 0, and the row is as written. */
export function parseReference(reference) {
  const [, letters = "A", row = "1"] = /^([A-Z]+)(\d+)$/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: column - 1, row: Number(row) };
}
