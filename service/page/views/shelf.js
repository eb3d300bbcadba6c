// The earlier texts that this browser keeps.

import { bringBack } from "../actions/editing.js";
import { unshelve } from "../state/shelf.js";
import { areSame, state, watch } from "../state/store.js";
import { button, byId, el, fill } from "./dom.js";
import { counted, dated, shortened } from "./words.js";

/** @import { Shelved } from "../state/store.js" */

/** @param {Shelved} entry */
function entryView(entry) {
  const lines = entry.text.split("\n").filter((line) => line.trim());
  const opening = lines.filter((line) => !line.startsWith("#")).slice(0, 2);
  const title = entry.name || shortened(opening.join(" · ") || lines[0], 70);
  const ending = `Ends: ${shortened(lines.at(-1) ?? "", 60)}`;
  const about = `${counted(lines.length, "line")}, ${dated(entry.time)}`;
  const remove = () => {
    if (confirm(`Delete “${title}” from this browser, for good?\n${about}\n${ending}`))
      unshelve(entry);
  };
  return el(
    "li",
    {},
    button([el("span", {}, title), el("small", {}, about), el("small", {}, ending)], () =>
      bringBack(entry),
    ),
    button("Delete", remove, { "aria-label": `Delete ${title}` }),
  );
}

export function mountShelf() {
  /** @type {Shelved[]} */
  let shown = [];
  watch(
    ({ shelf, work }) => [shelf, work.draft.text],
    () => {
      const earlier = state.shelf.filter(({ text }) => text !== state.work.draft.text);
      if (areSame(earlier, shown)) return;
      shown = earlier;
      byId("shelf").hidden = earlier.length === 0;
      byId("shelf-title").textContent = `Your earlier texts (${earlier.length})`;
      fill(byId("shelved"), earlier.map(entryView));
    },
  );
}
