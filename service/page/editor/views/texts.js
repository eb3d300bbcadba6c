// Lists the user's earlier texts, which this browser has stored.

import { say, sayPlural } from "../../app/language.js";
import { confirmThen } from "../../app/popups.js";
import { state } from "../../app/store.js";
import { button, el, hint, memo } from "../../components/dom.js";
import { dated, shortened } from "../../components/words.js";
import { restoreText } from "../actions/editing.js";
import { editor } from "../state/editor.js";
import { deleteText } from "../state/texts.js";

/** @import { StoredText } from "../state/texts.js" */

/** @param {StoredText} entry */
function textView(entry) {
  const lines = entry.text.split("\n").filter((line) => line.trim());
  const opening = lines.filter((line) => !line.startsWith("#")).slice(0, 2);
  const title = entry.name || shortened(opening.join(" · ") || lines[0], 70);
  // Translators: {line} is a text's last line.
  const ending = say("Ends: {line}", { line: shortened(lines.at(-1) ?? "", 60) });
  const values = { count: lines.length, time: dated(entry.time) };
  const about = sayPlural("{count} line, {time}", "{count} lines, {time}", lines.length, values);
  const question = say("Delete “{title}” from this browser, for good?", { title });
  const details = [el("p", about), el("p", ending)];
  const remove = () => confirmThen(question, details, say("Delete"), () => deleteText(entry));
  return el(
    "li",
    button([title, el("small", about), el("small", ending)], () => restoreText(entry)),
    button(say("Delete"), remove, { "aria-label": say("Delete {title}", { title }) }),
  );
}

const listOf = memo((/** @type {StoredText[]} */ ...texts) =>
  el("ul.earlier", texts.map(textView)),
);

export function earlierTextsView() {
  const earlier = state.storedTexts.filter(({ text }) => text !== editor().work.draft.text);
  const warning = say(
    "Only this browser stores these texts, and Safari erases them after a week without a visit. Save a text to keep it.",
  );
  const title = el("summary", say("Your earlier texts ({count})", { count: earlier.length }));
  return (
    earlier.length > 0 && el("details", { id: "shelf" }, title, hint(warning), listOf(...earlier))
  );
}
