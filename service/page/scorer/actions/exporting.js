// Exports the match as a log, to save or to open in the editor.

import { go, ownAddress } from "../../app/address.js";
import { say } from "../../app/language.js";
import { change } from "../../app/store.js";
import { download } from "../../components/dom.js";
import { check } from "../../editor/actions/checking.js";
import { openDraft } from "../../editor/actions/opening.js";
import { newDraft } from "../../files/drafts.js";
import { fetchAnswer } from "../live/checking.js";
import { wholeRecord } from "../state/match.js";
import { gameTitle } from "../views/parts.js";

/** @import { Match } from "../state/match.js" */

/**
 * Only the service can write a log. The fallback is the JSON record, which the editor opens too.
 * @param {Match} match
 */
async function exportFile(match) {
  const record = wholeRecord(match);
  const name = `${gameTitle(match)}-${match.started.replace(" ", "-").replace(":", "")}`;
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
    return change({
      message: say("The editor needs a connection. You can save the match without one."),
    });
  go(ownAddress("./"));
  openDraft(newDraft(text, { name }));
  return check();
}
