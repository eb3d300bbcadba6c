// Confirms a checked sheet: saves it as its table's match, or else opens it in the editor.

import { go, ownAddress } from "../app/address.js";
import { run } from "../app/jobs.js";
import { say, sayPlural } from "../app/language.js";
import { confirms } from "../app/popups.js";
import { change, state } from "../app/store.js";
import { reveal } from "../components/dom.js";
import { check } from "../editor/actions/checking.js";
import { openDraft } from "../editor/actions/opening.js";
import { newDraft } from "../files/drafts.js";
import { call } from "../server/calls.js";
import { isFault } from "../server/failures.js";
import * as paper from "../server/paper.js";
import { countToCheck, missingPages, rowsOf, valueIn } from "./cells.js";
import { isRepeated, whyUnusable } from "./fitting.js";
import { paperLink } from "./reading.js";
import { saveToLeague } from "./saving.js";
import { changePaper, changePhoto, leagueKey } from "./state.js";

/** @import { PhotoReading } from "#api" */
/** @import { Photo } from "./state.js" */

/** @typedef {Record<string, any>} Data A record. */

/** @type {(photo: Photo, reading: PhotoReading) => string | undefined} */
function objectionTo(photo, reading) {
  const [count, lastPage] = [countToCheck(photo), reading.pictures.at(-1)?.page ?? 0];
  const [skipped] = missingPages(reading).filter((page) => page < lastPage);
  if (skipped) return say("Add a photo of page {number} first.", { number: skipped });
  for (const [label, row] of rowsOf(reading)) {
    const wrong = row.find((cell) => typeof valueIn(photo, cell) === "string");
    const text = say("Type a whole number.");
    if (wrong) return say("{label}: {text}", { label: `${label} · ${wrong.label}`, text });
  }
  if (count === 0) return undefined;
  return sayPlural(
    "{count} box is still to be checked.",
    "{count} boxes are still to be checked.",
    count,
    { count },
  );
}

/** @param {string[]} objections */
function showObjections(objections) {
  changePaper({ objections });
  reveal("#objections");
}

/** @type {(photo: Photo, reading: PhotoReading) => unknown} */
export function confirm(photo, reading) {
  const [objection, { destination }, { visit }] = [objectionTo(photo, reading), state.paper, state];
  if (objection) return showObjections([objection]);
  const cells = reading.cells.map((cell) => {
    const { hand, player, field, choice } = cell;
    return { hand, player, field, choice, value: /** @type {number} */ (valueIn(photo, cell)) };
  });
  changePaper({ objections: [] });
  async function task() {
    const checked = { code: reading.sheet.code, cells };
    const record = await paper.recordOf(checked, leagueKey());
    if (record["hands"].length === 0 && !record["totals"])
      return showObjections([say("Nothing is written on this sheet.")]);
    if (record["totals"] && destination?.league.role === "table")
      return showObjections([
        say("A table saves its hands. Give a sheet with only totals to the director."),
      ]);
    const [page] = missingPages(reading);
    const advice = say("Go on only if nothing is written on it.");
    const question = say("Page {number} is missing", { number: page });
    if (page && !(await confirms(question, advice, say("Go on without it")))) return;
    if (!destination) return openInEditor(photo, record);
    const note = await saveToLeague(destination, reading, checked);
    if (!note) return;
    changePhoto(photo.id, { status: "confirmed", note });
    const next = state.paper.photos.find(
      (other) => other.status === "read" && !whyUnusable(other) && !isRepeated(other),
    );
    if (visit === state.visit) go(paperLink(next?.id));
    change({ message: note });
  }
  const showFaults = (/** @type {unknown} */ error) =>
    isFault(error, "sheet_row_unclear", "sheet_totals_missing")
      ? showObjections(error.faults.map(({ message }) => message))
      : Promise.reject(error);
  return run(say("Saving…"), () => task().catch(showFaults), false);
}

/** @type {(photo: Photo, record: Data) => Promise<void>} Only the service can write it as a log. */
async function openInEditor(photo, record) {
  const request = { body: JSON.stringify(record), query: { detail: "replay", store: "false" } };
  const { source } = (await call("v1/verdicts", request)).json();
  changePhoto(photo.id, { status: "confirmed", note: say("It was opened in the editor.") });
  go(ownAddress("./"));
  openDraft(newDraft(source.text));
  setTimeout(check); // after this job has ended
}
