// Saves the editor's text as a file. This needs no server, so it works offline.

import { asFile } from "../files/spelling.js";
import { say } from "../language.js";
import { currentRuling } from "../state/questions.js";
import { change, state } from "../state/store.js";
import { markKept } from "../state/texts.js";
import { download } from "../views/dom.js";
import { sentences } from "../views/words.js";

export function save() {
  const { draft, options } = state.work;
  if (!draft.text.trim()) return change({ status: say("There is nothing to save yet.") });
  const format = currentRuling(state)?.verdict?.source?.format;
  const file = asFile(draft, format === "json" ? "log" : format);
  download(file);
  markKept(draft.id, true);
  const rules = options.trim();
  // Translators: "its options" is the line of a log that begins with the keyword Options.
  const advice = say("To keep the house rules with it, add them to its options: {rules}", {
    rules,
  });
  return change({
    status: sentences(say("Saved as {file}.", { file: file.name }), rules && advice),
  });
}
