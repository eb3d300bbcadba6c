// Looks things up in a photo's cells, with a person's corrections on top.

import { say } from "../app/language.js";
import { groupedBy, listedText } from "../components/words.js";
import { figureIn } from "../league/event/desk/sheet.js";
import { roundTitle, tableTitle } from "../league/event/model.js";

/** @import { CheckedSheet, PhotoCell, PhotoReading } from "#api" */
/** @import { Photo, Value } from "./state.js" */

/** @param {PhotoCell} cell */
export const keyOf = ({ hand, player, field, choice }) =>
  JSON.stringify([hand, player, field, choice]);

/** @type {(photo: Photo, cell: PhotoCell) => boolean} */
export const needsChecking = ({ checked }, cell) => !cell.sure && !(keyOf(cell) in checked);

/** @param {Photo} photo */
export const countToCheck = (photo) =>
  photo.reading?.cells.filter((cell) => needsChecking(photo, cell)).length ?? 0;

/** @type {(photo: Pick<Photo, "checked">, cell: PhotoCell) => Value} A string if what is typed isn't a figure. */
export function valueIn({ checked }, cell) {
  const value = keyOf(cell) in checked ? checked[keyOf(cell)] : cell.value;
  if (typeof value !== "string") return value;
  return value.trim() ? (figureIn(value) ?? value) : null;
}

/** @param {PhotoCell} cell */
function rowTitle({ hand, field }) {
  if (hand !== null) return say("Hand {number}", { number: hand });
  return field === "penalty" ? say("Penalty") : say("Total");
}

/** @param {PhotoReading} reading The cells of each row, by the row's title. */
export const rowsOf = ({ cells }) => groupedBy(cells, rowTitle);

/** @type {(photo: Pick<Photo, "reading" | "checked">, row: PhotoCell[]) => { sum: number, due: number } | null} */
export function sumOf(photo, row) {
  for (const [field, due] of Object.entries(photo.reading?.sheet.sums ?? {})) {
    const values = row.filter((cell) => cell.field === field).map((cell) => valueIn(photo, cell));
    const figures = values.filter((value) => typeof value === "number");
    if (figures.length > 0) return { sum: figures.reduce((a, b) => a + b), due };
  }
  return null;
}

/** @param {PhotoReading} reading */
export const missingPages = ({ sheet, pictures }) =>
  Array.from({ length: sheet.pages }, (_, index) => index + 1).filter(
    (number) => !pictures.some(({ page }) => page === number),
  );

/** @param {PhotoReading} reading */
export function titleOf({ sheet, record: { meta, players } }) {
  const { event, round, table } = meta ?? {};
  if (!event || typeof round !== "number" || typeof table !== "number")
    return sheet.match ?? listedText([...players]);
  return `${event} · ${roundTitle(round)} · ${tableTitle(table)}`;
}

/** @param {CheckedSheet["cells"]} cells */
function filledRows(cells) {
  const written = cells.filter(({ hand, value }) => hand && value !== null && value !== false);
  return [...new Set(written.map(({ hand }) => Number(hand)))];
}

/** @param {CheckedSheet["cells"]} cells */
export const hasHands = (cells) => filledRows(cells).length > 0;

/** @param {CheckedSheet["cells"]} cells A count for each of the sheet's hands. */
export const emptyRowsAbove = (cells) =>
  filledRows(cells).map((row, index) => row - Number(cells[0].hand) - index);
