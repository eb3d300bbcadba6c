// Checks a typed sheet, and saves it as its table's match.

import { go } from "../../../app/address.js";
import { say } from "../../../app/language.js";
import { ask } from "../../../app/popups.js";
import { change, changeLeague, state } from "../../../app/store.js";
import { afterDraw, el } from "../../../components/dom.js";
import { forgetFormEdits } from "../../../components/fields.js";
import { isFault } from "../../../server/failures.js";
import * as leagues from "../../../server/leagues.js";
import { act } from "../../actions/showing.js";
import { focusCell, focusOn } from "./grid.js";
import { CellError, recordIn, TOTAL } from "./sheet.js";

/** @import { Child } from "../../../components/dom.js" */
/** @import { Cells, Grid } from "./sheet.js" */

/** @typedef {{ match: string, etag: string, title: string, back: string, note: Child }} Target */

/** Sending a form marks it as saved, but a sheet isn't saved until the league has it. */
const markUnsaved = () =>
  document.querySelector(".desk")?.closest("form")?.toggleAttribute("data-edited", true);

/** @type {(target: Target, body: BodyInit, query?: { keep: string }) => Promise<string>} */
export async function store({ match, etag, title, back }, body, query) {
  const { access } = state.league;
  try {
    await leagues.put(access, match, body, etag, query);
  } catch (error) {
    if (!isFault(error, "changed_meanwhile")) throw error;
    const advice = say(
      "The table has saved something since you opened this sheet. Its version will stay in the history.",
    );
    const choices = { yes: say("Replace it"), "": say("Cancel") };
    if (!(await ask(say("Replace the table’s version?"), advice, choices))) return "";
    await leagues.put(access, match, body, await leagues.etagOf(access, match), query);
  }
  forgetFormEdits();
  go(back);
  return say("{name} is saved.", { name: title });
}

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
  afterDraw(() => focusOn(next));
  return change();
}
