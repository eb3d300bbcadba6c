// Checks a typed sheet, and saves it as its table's match.

import { go } from "../../../app/address.js";
import { say } from "../../../app/language.js";
import { ask } from "../../../app/popups.js";
import { change, changeLeague, state } from "../../../app/store.js";
import { afterDraw, el } from "../../../components/dom.js";
import { forgetFormEdits } from "../../../components/fields.js";
import { sentences } from "../../../components/words.js";
import { isFault, PageError } from "../../../server/failures.js";
import * as leagues from "../../../server/leagues.js";
import { act } from "../../actions/showing.js";
import { focusCell, focusOn } from "./grid.js";
import { CellError, recordIn, TOTAL } from "./sheet.js";

/** @import { Child } from "../../../components/dom.js" */
/** @import { Cells, Grid } from "./sheet.js" */

/**
 * @typedef {object} Target
 * @property {typeof state.league.access} access
 * @property {string} match
 * @property {string} etag
 * @property {string} title
 * @property {string} back The address to go to after saving.
 * @property {Child} note
 */

/** Sending a form marks it as saved, but a sheet isn't saved until the league has it. */
const markUnsaved = () =>
  document.querySelector(".desk")?.closest("form")?.toggleAttribute("data-edited", true);

/** @type {(target: Target, body: BodyInit, query?: { keep: string }) => Promise<boolean>} */
async function store({ access, match, etag, title }, body, query) {
  try {
    await leagues.put(access, match, body, etag, query);
  } catch (error) {
    if (!isFault(error, "changed_meanwhile")) throw error;
    const advice = say(
      "The table has saved something since you opened this sheet. Its version will stay in the history.",
    );
    const choices = { yes: say("Replace it"), "": say("Cancel") };
    if (!(await ask(say("Replace the table’s version?"), [el("p", title), advice], choices)))
      return false;
    await leagues.put(access, match, body, await leagues.etagOf(access, match), query);
  }
  return true;
}

/** After a click in a dialog, Chromium gives a field its focus back, but not its caret. */
function restoreCaret() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement) [field.blur(), field.focus()];
}

/** @type {(target: Target, send: (isStillHere: () => boolean) => Promise<boolean>) => Promise<void>} */
const saveAndLeave = ({ title, back }, send) =>
  act(say("Saving…"), async (isStillHere) => {
    // Name the table, as another table's sheet may be on the screen by the time this fails.
    const notSaved = say("{name} isn’t saved.", { name: title });
    changeLeague({ isSheetLocked: true }); // anything typed now wouldn't be in what is saved
    let isSaved = false;
    try {
      isSaved = await send(isStillHere);
    } catch (error) {
      if (error instanceof PageError)
        error.shown.heading = sentences(notSaved, error.shown.heading);
      throw error;
    } finally {
      changeLeague({ isSheetLocked: false });
    }
    if (isSaved && isStillHere()) [forgetFormEdits(), go(back)];
    if (!isStillHere()) afterDraw(restoreCaret);
    if (!isSaved && !isStillHere()) throw new PageError(notSaved, "");
    return isSaved && say("{name} is saved.", { name: title });
  });

/**
 * Asks whether to save a sheet that has faults.
 * @type {(faults: { message: string }[], title: string, note: Child) => Promise<boolean>}
 */
export async function isWantedAsWritten(faults, title, note) {
  if (faults.length === 0) return true;
  const list = el(
    "ul",
    faults.slice(0, 8).map(({ message }) => el("li", message)),
  );
  const choices = { "": say("Look at it again"), yes: say("Save it as written") };
  return Boolean(await ask(say("The sheet doesn’t add up"), [el("p", title), list, note], choices));
}

/** @type {(target: Target, file: File) => Promise<void>} */
export const saveFile = (target, file) =>
  saveAndLeave(target, async () => store(target, await file.arrayBuffer(), { keep: "true" }));

/** @type {(target: Target, grid: Grid, cells: Cells, rows: number) => Promise<unknown>} */
export async function save(target, grid, cells, rows) {
  markUnsaved();
  /** @type {string} */
  let body;
  try {
    body = JSON.stringify(recordIn(grid, cells, rows));
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    changeLeague({ cellError: error });
    return afterDraw(() => focusCell(error.cell));
  }
  const isBusyWithAnotherTask = state.job && !state.league.isSheetLocked;
  if (isBusyWithAnotherTask) {
    const advice = say("Another save was under way, so save this sheet again.");
    changeLeague({ cellError: new CellError("", advice) });
    return afterDraw(() =>
      document.querySelector(".objection")?.scrollIntoView({ block: "center" }),
    );
  }
  changeLeague({ cellError: null });
  let next = "#table-number";
  await saveAndLeave(target, async (isStillHere) => {
    const { findings } = await leagues.check(target.access, body);
    const faults = findings.filter(({ kind }) => ["mismatch", "contradiction"].includes(kind));
    if (await isWantedAsWritten(faults, target.title, target.note)) return store(target, body);
    if (isStillHere()) next = `[data-cell="${faults[0].hand ? faults[0].hand - 1 : TOTAL}:0"]`;
    return false;
  });
  afterDraw(() => focusOn(next));
  return change();
}
