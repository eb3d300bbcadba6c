// HTML tables. A wide table is continued below, as readers overlook a column that is scrolled away.

import { say } from "../language.js";
import { el, fill } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @type {(caption: string, header: Child[], body: Child, footer?: Child) => HTMLElement} */
export function table(caption, header, body, footer) {
  const cells = header.map((text) => el("th", { scope: "col" }, el("span", {}, text)));
  return el(
    "table",
    { "aria-label": caption },
    el("thead", {}, el("tr", {}, cells)),
    el("tbody", {}, body),
    footer && el("tfoot", {}, footer),
  );
}

/**
 * Draws a table in as few parts as will fit, and again whenever its width changes.
 * @template Column
 * @param {Column[]} columns
 * @param {(subset: Column[]) => HTMLElement} draw Draws the row headings and these columns.
 */
export function fitted(columns, draw) {
  const holder = el("div", { class: "fitted" }, draw(columns));
  holder.addEventListener("refit", fit);
  /** @param {number} count */
  function split(count) {
    const size = Math.ceil(columns.length / count);
    const parts = Math.ceil(columns.length / size);
    fill(
      holder,
      Array.from({ length: parts }, (_, index) => [
        parts > 1 &&
          el("p", { class: "part" }, say("Part {part} of {parts}", { part: index + 1, parts })),
        draw(columns.slice(index * size, (index + 1) * size)),
      ]),
    );
  }
  function fit() {
    if (holder.children.length > 1) split(1);
    let count = Math.max(2, Math.floor(holder.scrollWidth / holder.clientWidth));
    while (holder.scrollWidth > holder.clientWidth && count <= columns.length) split(count++);
  }
  // Observe an empty element of the same width, or splitting would trigger the observer again.
  const widthProbe = el("div");
  new ResizeObserver(fit).observe(widthProbe);
  return [widthProbe, holder];
}

/** Refits every table at once, for printing, which doesn't wait for a ResizeObserver. */
export function refitTables() {
  for (const holder of document.querySelectorAll(".fitted"))
    holder.dispatchEvent(new Event("refit"));
}
