// Adds the files that are dropped, chosen or pasted to the league on the screen.

import { go } from "../../app/address.js";
import { report } from "../../app/jobs.js";
import { say } from "../../app/language.js";
import { unlessEdited } from "../../app/popups.js";
import { state } from "../../app/store.js";
import { hasEditedForm } from "../../components/fields.js";
import { check } from "../../editor/actions/checking.js";
import { type } from "../../editor/actions/editing.js";
import { withPlainLineEnds } from "../../files/drafts.js";
import { readFiles } from "../../files/reading.js";
import { holdMostlyPhotos, openPhotos } from "../../paper/reading.js";
import { PageError } from "../../server/failures.js";
import { isUnsaved, linkTo, mayAddFiles, shown } from "../state.js";
import { act, refresh, source } from "./showing.js";
import { addToUnsaved, openAsLeague } from "./unsaved.js";

/** @import { Draft } from "../../files/drafts.js" */
/** @import { FileSource } from "../../files/reading.js" */

/** @type {(files: Draft[], isStillHere: () => boolean) => Promise<unknown>} */
async function addAndList(files, isStillHere) {
  const summary = await source().addFiles(files);
  if (isStillHere() && !hasEditedForm()) go(linkTo("matches"));
  return summary;
}

/** @param {FileSource[]} sources */
export async function addFiles(sources) {
  if (mayAddFiles() && !isUnsaved() && (await holdMostlyPhotos(sources))) {
    const event = shown()?.view === "event" ? shown()?.event?.id : undefined;
    return unlessEdited(() => openPhotos(sources, { id: state.league.access.id, event }));
  }
  try {
    const files = await readFiles(sources);
    if (state.job?.canStop === false)
      throw new PageError(
        say("Those files weren’t added."),
        say("Wait until this is done, and add them again."),
      );
    if (state.league.page?.view === "start")
      return await openAsLeague(files, { game: "", options: "" });
    if (isUnsaved()) return await addToUnsaved(files);
    if (mayAddFiles())
      return await act(say("Adding…"), (isStillHere) => addAndList(files, isStillHere));
    const advice = say("Open a league by its director’s or its scorer’s link.");
    throw new PageError(say("Files can’t be added here."), advice);
  } catch (error) {
    return report(error);
  }
}

/** @param {ClipboardEvent} event A match that is pasted on a league's page opens, to be saved. */
export function addPasted(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const isInField = document.activeElement?.matches("input, textarea") || state.popups.length > 0;
  if (state.visit.page !== "league" || !mayAddFiles() || isInField || !text.includes("\n")) return;
  event.preventDefault();
  go(linkTo("fix"));
  refresh().then(
    () => shown()?.view === "fix" && [type(withPlainLineEnds(text), null), check()],
    report,
  );
}
