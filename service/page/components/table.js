// A table whose first columns stay in view while the others scroll sideways.

import { state } from "../app/store.js";
import { el } from "./dom.js";

/** @import { Child, View } from "./dom.js" */

/** @typedef {{ cells: Child[], kind?: string }} Row */

const MOST_COLUMNS_ON_PAPER = 11;

/**
 * @param {string} label
 * @param {Child[]} header
 * @param {Row[]} rows A last row of the kind "total" is the footer.
 * @param {number} [fixed] How many columns stay in view. The last of them heads its row.
 */
export function table(label, header, rows, fixed = 1) {
  /** @param {number[]} columns */
  function draw(columns) {
    /** @type {(row: Row) => View} */
    function rowView({ cells, kind }) {
      const views = columns.map((i) =>
        i === fixed - 1 ? el("th", { scope: "row" }, el("span", cells[i])) : el("td", cells[i]),
      );
      return el("tr", { class: kind }, views);
    }
    const headings = columns.map((i) => el("th", { scope: "col" }, el("span", header[i])));
    const footer = rows.at(-1)?.kind === "total" ? rows.slice(-1) : [];
    const body = el("tbody", rows.slice(0, rows.length - footer.length).map(rowView));
    const parts = [el("thead", el("tr", headings)), body, el("tfoot", footer.map(rowView))];
    const box = { class: `fixed-${fixed}`, tabindex: 0, role: "group", "aria-label": label };
    return el("div.scroller", box, el("table", parts));
  }
  // Paper can't scroll, so there a wide table is continued below.
  const all = [...header.keys()];
  const parts = [];
  const size = state.isPrinting ? MOST_COLUMNS_ON_PAPER : header.length;
  for (let start = fixed; start < header.length; start += size) {
    parts.push(draw([...all.slice(0, fixed), ...all.slice(start, start + size)]));
  }
  return parts;
}
