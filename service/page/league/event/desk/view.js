// The desk, where the director types a table's sheet, or only its totals, by keyboard alone.

import { addressParts } from "../../../app/address.js";
import { say } from "../../../app/language.js";
import { state } from "../../../app/store.js";
import { actions, afterDraw, button, el, hint, link, panel } from "../../../components/dom.js";
import { chooseFiles, form } from "../../../components/fields.js";
import { sentences } from "../../../components/words.js";
import { areMostlyPhotos, openPhotos } from "../../../paper/reading.js";
import { eventLink, roundTitle, shownRound, tableTitle } from "../model.js";
import { framed } from "../views/frame.js";
import { focusOn, gridView } from "./grid.js";
import { save, saveFile } from "./saving.js";
import { gridOf } from "./sheet.js";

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
    access: state.league.access,
    match: table.match,
    etag: sheet.etag,
    title,
    back: eventLink(event, "event", round.number),
    note,
  };
  const destination = { id: target.access.id, event: event.id };
  const useFile = () =>
    chooseFiles({}, (files) =>
      areMostlyPhotos(files) ? openPhotos(files, destination) : saveFile(target, files[0]),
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
