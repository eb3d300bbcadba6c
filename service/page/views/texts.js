// Lists the user's earlier texts, which this browser has stored.

import { restoreText } from "../actions/editing.js";
import { say, sayPlural } from "../language.js";
import { areSame, state, watch } from "../state/store.js";
import { deleteText } from "../state/texts.js";
import { button, byId, el, fill } from "./dom.js";
import { dated, shortened } from "./words.js";

/** @import { StoredText } from "../state/store.js" */

/** @param {StoredText} entry */
function entryView(entry) {
  const lines = entry.text.split("\n").filter((line) => line.trim());
  const opening = lines.filter((line) => !line.startsWith("#")).slice(0, 2);
  const title = entry.name || shortened(opening.join(" · ") || lines[0], 70);
  // Translators: {line} is a text's last line.
  const ending = say("Ends: {line}", { line: shortened(lines.at(-1) ?? "", 60) });
  const about = sayPlural("{count} line, {time}", "{count} lines, {time}", lines.length, {
    count: lines.length,
    time: dated(entry.time),
  });
  const remove = () => {
    const question = say("Delete “{title}” from this browser, for good?", { title });
    if (confirm([question, about, ending].join("\n"))) deleteText(entry);
  };
  return el(
    "li",
    {},
    button([el("span", {}, title), el("small", {}, about), el("small", {}, ending)], () =>
      restoreText(entry),
    ),
    button(say("Delete"), remove, { "aria-label": say("Delete {title}", { title }) }),
  );
}

export function mountTexts() {
  /** @type {StoredText[]} */
  let shown = [];
  watch(
    ({ storedTexts, work }) => [storedTexts, work.draft.text],
    () => {
      const earlier = state.storedTexts.filter(({ text }) => text !== state.work.draft.text);
      if (areSame(earlier, shown)) return;
      shown = earlier;
      byId("shelf").hidden = earlier.length === 0;
      byId("shelf-title").textContent = say("Your earlier texts ({count})", {
        count: earlier.length,
      });
      fill(byId("shelved"), earlier.map(entryView));
    },
  );
}
