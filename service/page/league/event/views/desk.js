// The grid in which the director types a table's sheet, or only its totals, by keyboard alone.

import { addressParts, go } from "../../../app/address.js";
import { say, sayIn } from "../../../app/language.js";
import { ask } from "../../../app/popups.js";
import { change, changeLeague, state } from "../../../app/store.js";
import { actions, afterDraw, button, el, hint, link, panel } from "../../../components/dom.js";
import { chooseFiles, forgetFormEdits, form } from "../../../components/fields.js";
import { joined, listedText, named, sentences, signed } from "../../../components/words.js";
import { isFault } from "../../../server/failures.js";
import * as leagues from "../../../server/leagues.js";
import { act } from "../../actions/showing.js";
import { eventLink, roundTitle, shownRound, tableTitle } from "../model.js";
import { ADJUSTMENT, CellError, figureIn, gridOf, recordIn, TOTAL } from "../sheet.js";
import { framed } from "./frame.js";

/** @import { Child } from "../../../components/dom.js" */
/** @import { Cells, Grid } from "../sheet.js" */

/** @typedef {{ match: string, etag: string, title: string, back: string, note: Child }} Target */

/** @param {string} selector */
function focusOn(selector) {
  const field = document.querySelector(selector);
  if (field instanceof HTMLInputElement) [field.focus(), field.select()];
}

/** Sending a form marks it as saved, so a sheet that wasn't saved must be marked again. */
const markUnsaved = () =>
  document.querySelector(".desk")?.closest("form")?.toggleAttribute("data-edited", true);

/** @param {string} cell */
const focusCell = (cell) => focusOn(`[data-cell="${cell}"]`);

/** @type {(target: Target, body: BodyInit, query?: { keep: string }) => Promise<string>} */
async function store({ match, etag, title, back }, body, query) {
  const { access } = state.league;
  try {
    await leagues.put(access, match, body, etag, query);
  } catch (error) {
    if (!isFault(error, "changed_meanwhile")) throw error;
    const advice = say(
      "The table has saved something since you opened this sheet. Its version will stay in the history.",
    );
    if (
      !(await ask(say("Replace the table’s version?"), advice, {
        yes: say("Replace it"),
        "": say("Cancel"),
      }))
    )
      return "";
    await leagues.put(access, match, body, await leagues.etagOf(access, match), query);
  }
  forgetFormEdits();
  go(back);
  return say("{name} is saved.", { name: title });
}

/** @type {(target: Target, grid: Grid, cells: Cells, rows: number) => Promise<unknown>} */
async function save(target, grid, cells, rows) {
  /** @type {string} */
  let body;
  try {
    body = JSON.stringify(recordIn(grid, cells, rows));
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    markUnsaved();
    changeLeague({ cellError: error });
    return afterDraw(() => focusCell(error.cell));
  }
  let next = "#table-number";
  await act(say("Saving…"), async () => {
    const { findings } = await leagues.check(state.league.access, body);
    const faults = findings.filter(({ kind }) => ["mismatch", "contradiction"].includes(kind));
    const advice = el(
      "ul",
      faults.slice(0, 8).map(({ message }) => el("li", message)),
    );
    const choices = { "": say("Look at it again"), yes: say("Save it as written") };
    if (
      faults.length === 0 ||
      (await ask(say("The sheet doesn’t add up"), [advice, target.note], choices))
    )
      return store(target, body);
    next = `[data-cell="${faults[0].hand ? faults[0].hand - 1 : TOTAL}:0"]`;
    return "";
  });
  if (location.href !== target.back) markUnsaved();
  afterDraw(() => focusOn(next));
  return change();
}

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
function gridView({ columns, blank }, cells, rows) {
  /** @type {(row: string | number, label: string, out?: number[]) => Child} */
  function rowView(row, label, out = []) {
    const inputs = columns.map((names, column) => {
      const cell = `${row}:${column}`;
      /** @param {{ target: HTMLInputElement }} event */
      const oninput = ({ target }) =>
        changeLeague({ typed: { ...state.league.typed, [cell]: target.value }, cellError: null });
      const attributes = {
        ...{
          "data-cell": cell,
          "data-skip": (row === ADJUSTMENT || out.includes(column)) && "yes",
        },
        ...{
          "aria-label": `${label}, ${listedText(names)}`,
          "aria-invalid": state.league.cellError?.cell === cell && "true",
        },
        ...{
          value: cells[cell] ?? "",
          placeholder: out.includes(column) && "–",
          autocomplete: "off",
          oninput,
        },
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

export const deskView = framed((event, { sheet, verdict, decisions = [] }) => {
  const round = shownRound(event);
  const table = round?.tables[Number(addressParts()["table"]) - 1];
  if (!round || !table || !sheet) return el("p", say("No round has been seated yet."));
  const blank = round.sheets.find(({ players }) => players === table.players.length);
  const grid = gridOf(sheet.record, verdict?.hands.map(({ scores }) => scores) ?? [], blank);
  const cells = { ...grid.saved, ...state.league.typed };
  const filled = Object.keys(cells).flatMap((cell) =>
    cells[cell] ? Number.parseInt(cell, 10) + 1 || [] : [],
  );
  const least = Math.max(0, sheet.record["hands"]?.length ?? 0, ...filled);
  const misdeals = verdict?.hands.filter(({ status }) => status === "void").length ?? 0;
  const rows = Math.max(least, grid.blank?.hands ? grid.blank.hands + misdeals : least + 1);
  const title = `${roundTitle(round.number)} · ${tableTitle(table.number)}`;
  const note =
    decisions.length > 0 &&
    hint(
      say("Your decisions apply on top of what you type: {decisions}", {
        decisions: decisions.map(({ message }) => message).join(" · "),
      }),
    );
  const target = {
    match: table.match,
    etag: sheet.etag,
    title,
    back: eventLink(event, "event", round.number),
    note,
  };
  const useFile = () =>
    chooseFiles({}, ([file]) =>
      act(say("Saving…"), async () => store(target, await file.arrayBuffer(), { keep: "true" })),
    );
  // A sheet from a table in play has the hands that its phone hasn't saved.
  const saved = verdict?.hands.filter(({ status }) => status !== "in_progress").length ?? 0;
  const firstRow = table.status === "playing" && saved < rows ? saved : 0;
  const isUntouched = Object.keys(state.league.typed).length === 0;
  afterDraw(
    () =>
      isUntouched &&
      document.activeElement === document.body &&
      focusOn(`[data-cell^="${firstRow}:"]:not([data-skip])`),
  );
  const about = sentences(
    say("Type each score, and press Enter."),
    say(
      "Enter in an empty row goes to the totals, which are enough by themselves. After the totals, it saves.",
    ),
  );
  return panel(
    "",
    title,
    hint(about),
    table.status !== "missing" &&
      el("p.caution", say("This table already has a result. You are correcting it.")),
    note,
    form(
      say("Save"),
      () => save(target, grid, cells, rows),
      gridView(grid, cells, rows),
      el("p.objection", { role: "alert" }, state.league.cellError?.message),
    ),
    actions(button(say("Use a file instead…"), useFile), link(say("Cancel"), target.back)),
  );
});
