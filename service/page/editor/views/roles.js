// Buttons that say what a part of a sheet is taken for, and the menus that change it.

import { say } from "../../app/language.js";
import { closingButton, openPopup } from "../../app/popups.js";
import { actions, button, el, hint } from "../../components/dom.js";
import { dropDown, withValue } from "../../components/fields.js";
import { columnLetters, joinSheet, withColumnChange, withRowChange } from "../../files/cells.js";
import { editCells } from "../actions/editing.js";
import { forgetAnswers, giveAnswer } from "../actions/reading.js";
import { currentRuling, editor } from "../state/editor.js";

/** @import { ColumnRole, RowRole, TableReading } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { Sheet } from "../../files/cells.js" */

/** @type {Record<string, string | undefined>} */
const SETTINGS = {
  figures: say("What the figures are"),
  order: say("The order of the hands"),
  pairs: say("The pairs"),
  page: say("Whether a table continues the match"),
};

/** @type {(title: string, role: ColumnRole | RowRole | undefined, edits: Record<string, Sheet>) => void} */
function openMenu(title, role, edits) {
  const menu = (role && editor().sheet?.reading?.menus[role.menu]) ?? [];
  const choices = menu.map(({ value, label }) =>
    closingButton(label, () => giveAnswer(`${role?.key}:${value}`), {
      "aria-pressed": String(value === role?.role),
    }),
  );
  const editButtons = Object.entries(edits).map(([label, sheet]) =>
    closingButton(label, () => editCells(joinSheet(sheet), null)),
  );
  openPopup(title, () => [
    choices.length > 0 && [hint(say("Choose what it is.")), el("div.role-menu", choices)],
    actions(editButtons),
  ]);
}

/** @type {(role: ColumnRole | RowRole) => boolean} Whether it is still in question. */
const isAskedAbout = ({ key, role }) =>
  (currentRuling()?.questions ?? []).some(({ code, choices }) =>
    code === "sign_unclear" ? role === "deduction" : choices[0].answer.startsWith(`${key}:`),
  );

/** @type {(role: ColumnRole | RowRole) => View} */
const labelView = (role) =>
  el(
    "small",
    { class: role.role === "ignored" && "ignored" },
    isAskedAbout(role) ? "?" : role.label,
  );

/** @type {(sheet: Sheet, table: TableReading, column: number) => Child} */
export function columnButton(sheet, table, column) {
  const role = table.columns.find(({ index }) => index === column);
  const title = say("Column {letters}", { letters: columnLetters(column) });
  // Titles and remarks aren't in columns, so they stay as they are.
  const inColumns = table.rows.filter(
    (row) => row.role !== "statement" && row.line >= table.header,
  );
  const lines = inColumns.map(({ line }) => line);
  const open = () =>
    openMenu(title, role, {
      [say("Insert a column before it")]: withColumnChange(sheet, column, lines, "insert"),
      [say("Delete this column")]: withColumnChange(sheet, column, lines, "delete"),
    });
  return role && button(labelView(role), open, { title });
}

/** @type {(sheet: Sheet, tables: TableReading[], row: number) => Child} */
export function rowButton(sheet, tables, row) {
  const found = tables.flatMap(({ rows }) => rows.filter((r) => r.line === sheet.rows[row]?.line));
  const role = found.find(({ role: kind }) => kind !== "ignored") ?? found[0];
  const title = say("Row {number}", { number: row + 1 });
  const open = () =>
    openMenu(title, role, {
      [say("Insert a row above it")]: withRowChange(sheet, row, "insert"),
      [say("Delete this row")]: withRowChange(sheet, row, "delete"),
    });
  // A label that has nothing beside it yet, as in a blank, isn't being left out.
  const isUnfilled = role?.role === "ignored" && sheet.rows[row].cells.filter(Boolean).length < 2;
  return button([row + 1, " ", role && !isUnfilled && labelView(role)], open, { title });
}

/** @param {TableReading[]} tables The choices about the whole of the match that is shown. */
export function tableSummary(tables) {
  const { work, file } = editor();
  const pages = tables.filter(({ match }) => match === (work.draft.match ?? 1));
  // Pages with the same header share their settings.
  const byKey = new Map(pages.flatMap(({ settings }) => settings.map((each) => [each.key, each])));
  const lists = [...byKey.values()].map(({ name, key, value, choices }) => {
    const onchange = withValue((chosen) => giveAnswer(`${key}:${chosen}`));
    const attributes = { "aria-label": SETTINGS[name] ?? name, value, onchange };
    return dropDown(
      attributes,
      choices.map((choice) => [choice.value, choice.label]),
    );
  });
  const hasAnswers = !file && Boolean(work.draft.answers?.length);
  return el(
    "div.fills-in.table-settings",
    lists,
    hasAnswers && button(say("Forget my answers"), forgetAnswers),
  );
}
