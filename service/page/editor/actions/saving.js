// Saves the editor's text as a file. This needs no server, so it works offline.

import { say } from "../../app/language.js";
import { change, markStored } from "../../app/store.js";
import { download } from "../../components/dom.js";
import { sentences } from "../../components/words.js";
import { asFile } from "../../files/spelling.js";
import * as routes from "../../server/routes.js";
import { currentRuling, editor } from "../state/editor.js";

export function saveAsFile() {
  const { work } = editor();
  if (!work.draft.text.trim()) return change({ message: say("There is nothing to save yet.") });
  const { format, options } = currentRuling()?.verdict?.source ?? {};
  // A log that was typed or came from a link must score the same when it is opened again.
  const addsRules = format === "log" && options && !work.draft.name;
  const text = addsRules ? `Options: ${options}\n${work.draft.text}` : work.draft.text;
  const file = asFile({ ...work.draft, text }, format === "json" ? "log" : format);
  download(file);
  markStored(work.draft.id, true);
  const note =
    !addsRules &&
    routes.queryFor(work).options &&
    say("The file doesn’t have the house rules that are chosen here.");
  return change({ message: sentences(say("Saved as {file}.", { file: file.name }), note) });
}
