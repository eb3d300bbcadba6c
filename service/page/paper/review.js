// The screen on which a person checks what was read from one sheet, and confirms it.

import { say, sayIn, sayPlural } from "../app/language.js";
import { closePopup, openPopup } from "../app/popups.js";
import { state } from "../app/store.js";
import { actions, button, el, hint, link, panel, primary } from "../components/dom.js";
import { dropDown, withValue } from "../components/fields.js";
import { labelled, named, signed } from "../components/words.js";
import {
  countToCheck,
  keyOf,
  missingPages,
  needsChecking,
  rowsOf,
  sumOf,
  titleOf,
  valueIn,
} from "./cells.js";
import { confirm } from "./confirming.js";
import { isRepeated } from "./fitting.js";
import { photoButtons } from "./list.js";
import { pageView, pieceView } from "./pictures.js";
import { paperLink } from "./reading.js";
import { changePaper, changePhoto, photoWithId } from "./state.js";

/** @import { PhotoCell, PhotoReading } from "#api" */
/** @import { Child } from "../components/dom.js" */
/** @import { Photo, Value } from "./state.js" */

/** @type {Record<string, string | undefined>} */
const DOUBTS = {
  unclear: say("The writing isn’t clear."),
  crossed_out: say("Something here looks crossed out."),
  changed: say("It looks more like another value, but the sums fit this one."),
  row_wrong: say("As it was read, this row breaks the rules."),
  total_differs: say("This isn’t what the hands add up to."),
  unchecked: say("No sum confirms this figure."),
  row_skipped: say("This row is empty, but a later one isn’t."),
  after_end: say("The match was over before this hand."),
};

/** @type {(photo: Photo, entries: [PhotoCell, Value][]) => void} */
function setValues({ id, checked }, entries) {
  const added = Object.fromEntries(entries.map(([cell, value]) => [keyOf(cell), value]));
  changePhoto(id, { checked: { ...checked, ...added } });
  changePaper({ objections: [] });
}

/** @param {Value} value */
function inWords(value) {
  if (typeof value === "boolean") return value ? say("Ticked") : say("Not ticked");
  return value === null ? sayIn("a box on a sheet", "Empty") : signed(value);
}

/** @type {(photo: Photo, reading: PhotoReading, cell: PhotoCell, offersEmpty?: boolean) => Child} */
function cellView(photo, reading, cell, offersEmpty = false) {
  const [value, isOpen] = [valueIn(photo, cell), needsChecking(photo, cell)];
  const offered = new Set([
    ...cell.choices,
    ...(offersEmpty && cell.kind === "figure" ? [null] : []),
  ]);
  const choices = [...offered].map((choice) =>
    button(inWords(choice), () => setValues(photo, [[cell, choice]]), {
      "aria-pressed": String(!isOpen && choice === value),
      class: isOpen && choice === value && "likeliest",
    }),
  );
  const typed = photo.checked[keyOf(cell)];
  const other = el("input", {
    "aria-label": say("Another figure for {name}", { name: cell.label }),
    "aria-invalid": typeof value === "string" && "true",
    placeholder: sayIn("a figure", "Other"),
    autocomplete: "off",
    value: typeof typed === "string" ? typed : "",
    oninput: withValue((text) => setValues(photo, [[cell, text]])),
  });
  return el(
    "li.box",
    { key: keyOf(cell), class: isOpen && "to-check" },
    el("b", named(cell.label)),
    pieceView(reading, cell),
    el(
      "div.choices",
      { role: "group", "aria-label": cell.label },
      choices,
      cell.kind === "figure" && other,
    ),
  );
}

/** @type {(photo: Photo, row: PhotoCell[]) => Child} */
function sumView(photo, row) {
  const { sum, due } = sumOf(photo, row) ?? {};
  if (sum === undefined) return null;
  const text = labelled(sayIn("of a row", "Sum"), [signed(sum), sum !== due && ` ≠ ${due}`]);
  return el("span", { class: sum !== due && "wrong" }, text);
}

/** @type {(cell: PhotoCell, row: PhotoCell[], reading: PhotoReading) => string | undefined} */
function reasonFor({ doubt }, row, reading) {
  const asRead = sumOf({ reading, checked: {} }, row);
  if (doubt !== "row_wrong" || !asRead || asRead.sum !== asRead.due) return DOUBTS[doubt ?? ""];
  return say("The row adds up, but no deal gives this result, or a tick is missing.");
}

/** @type {(id: number, title: string) => void} */
const openRow = (id, title) =>
  openPopup(title, () => {
    const photo = photoWithId(id);
    if (!photo?.reading) return null;
    const [reading, row] = [photo.reading, rowsOf(photo.reading).get(title) ?? []];
    const boxes = row.map((cell) => cellView(photo, reading, cell, true));
    return [el("ul.boxes", boxes), el("p", sumView(photo, row)), primary(say("Done"), closePopup)];
  });

/** @type {(photo: Photo, reading: PhotoReading, title: string, row: PhotoCell[]) => Child} */
function doubtfulRow(photo, reading, title, row) {
  const doubtful = row.filter(({ sure }) => !sure);
  const open = doubtful.filter((cell) => needsChecking(photo, cell));
  const reasons = new Set(doubtful.map((cell) => reasonFor(cell, row, reading)));
  if (row[0].field === "penalty") reasons.add(say("A penalty is taken off, whatever its sign."));
  const accept = () =>
    setValues(
      photo,
      open.map((cell) => [cell, cell.value]),
    );
  return (
    doubtful.length > 0 &&
    el(
      "section.doubtful-row",
      { key: title },
      el("h3", title, sumView(photo, row)),
      [...reasons].map((reason) => hint(reason)),
      el(
        "ul.boxes",
        doubtful.map((cell) => cellView(photo, reading, cell)),
      ),
      actions(
        doubtful.length > 1 &&
          button(say("The first choices are right"), accept, { disabled: open.length === 0 }),
        button(say("Show the whole row"), () => openRow(photo.id, title)),
      ),
    )
  );
}

/** @type {(photo: Photo, reading: PhotoReading) => Child} */
export function reviewView(photo, reading) {
  const [rows, count] = [[...rowsOf(reading)], countToCheck(photo)];
  const { destination, objections } = state.paper;
  const status = count
    ? sayPlural(
        "{count} box to check. Tap what is written in it.",
        "{count} boxes to check. Tap what is written in each.",
        count,
        { count },
      )
    : say("Nothing is in doubt. Look over the sheet, and confirm it.");
  const missing = missingPages(reading).map((number) =>
    el("p.caution", say("Page {number} is missing", { number })),
  );
  const about = destination
    ? say("Nothing counts until you confirm. The sheet is then saved to {league}.", {
        league: destination.league.name,
      })
    : say("Nothing counts until you confirm. The sheet then opens in the editor, with its ruling.");
  const checking = panel(
    "",
    titleOf(reading),
    el("p", { role: "status" }, (count > 0 || missing.length === 0) && status),
    isRepeated(photo) && el("p.caution", say("There is another photo of this sheet.")),
    missing.length > 0 && [missing, actions(photoButtons())],
    rows.map(([title, row]) => doubtfulRow(photo, reading, title, row)),
  );
  /** @param {PhotoCell} cell */
  const open = (cell) => openRow(photo.id, rows.find(([, row]) => row.includes(cell))?.[0] ?? "");
  const chooser = dropDown(
    {
      "aria-label": say("Change a row…"),
      value: "",
      onchange: withValue((title) => title && openRow(photo.id, title)),
    },
    [
      ["", say("Change a row…")],
      ...rows.map(([title]) => /** @type {[string, string]} */ ([title, title])),
    ],
  );
  const whole = panel(
    "",
    say("The whole sheet"),
    hint(say("What was read is in blue. Tap a row to change it.")),
    reading.pictures.map((picture) => pageView(photo, picture, open)),
    actions(chooser),
  );
  const confirming = el(
    "section.panel.confirming",
    el(
      "div",
      { id: "objections", role: "alert" },
      objections.map((text) => el("p.objection", text)),
    ),
    hint(about),
    actions(
      primary(say("Confirm the sheet"), () => confirm(photo, reading)),
      link(say("All photos"), paperLink()),
    ),
  );
  return el("div.review", { key: photo.id }, checking, whole, confirming);
}
