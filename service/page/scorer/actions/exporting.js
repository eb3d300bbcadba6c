// Exports the match as a log, to save or to open in the editor.

import { say } from "../../language.js";
import { write } from "../../state/storage.js";
import { download } from "../../views/dom.js";
import { fetchAnswer } from "../live/checking.js";
import { wholeRecord } from "../state/match.js";
import { change } from "../state/store.js";

/** @import { Match } from "../state/match.js" */

/**
 * Only the service can write a log. The fallback is the JSON record, which the editor opens too.
 * @param {Match} match
 */
async function exportFile(match) {
  const record = wholeRecord(match);
  const name = `${match.rules.game}-${match.started.replace(" ", "-").replace(":", "")}`;
  const question = JSON.stringify({ detail: "replay", record });
  const { verdict, refusal } = (await fetchAnswer(question).catch(() => null)) ?? {};
  if (verdict?.source) return { name: `${name}.txt`, text: verdict.source.text, isOnline: true };
  const text = JSON.stringify(record, null, 1);
  return { name: `${name}.json`, text, isOnline: refusal !== undefined };
}

/** @param {Match} match */
export async function saveLog(match) {
  const { name, text } = await exportFile(match);
  download(new File([text], name, { type: "text/plain" }));
  const message = name.endsWith(".json")
    ? say("Saved as {name}. It isn’t a log, but the editor turns it into one.", { name })
    : say("Saved as {name}.", { name });
  change({ message });
}

/** @param {Match} match */
export async function openInEditor(match) {
  const { name, text, isOnline } = await exportFile(match);
  if (!isOnline)
    change({ message: say("The editor needs a connection. You can save the match without one.") });
  else if (write("sessionStorage", "from-scorer", { name, text })) location.assign("./");
  else
    change({
      message: say("This browser won’t hand it over. Save the log, and open that in the editor."),
    });
}
