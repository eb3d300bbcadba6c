// A table that is too wide is continued below, as a column that is scrolled away gets overlooked.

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
 * @template Column
 * @param {Column[]} columns
 * @param {(some: Column[]) => HTMLElement} draw A table with these, and whatever heads its rows.
 */
export function fitted(columns, draw) {
  const holder = el("div", {}, draw(columns));
  const overflows = () => holder.scrollWidth > holder.clientWidth;
  /** @param {number} count */
  function split(count) {
    const size = Math.ceil(columns.length / count);
    const parts = Array.from({ length: Math.ceil(columns.length / size) }, (_, place) =>
      columns.slice(place * size, (place + 1) * size),
    );
    const cue = (/** @type {number} */ place) =>
      parts.length > 1 && el("p", { class: "part" }, `Part ${place + 1} of ${parts.length}`);
    fill(
      holder,
      parts.map((some, place) => [cue(place), draw(some)]),
    );
  }
  // The gauge has only a width, so that splitting doesn't set the observer off again.
  const gauge = el("div");
  new ResizeObserver(() => {
    if (holder.children.length > 1) split(1);
    let count = Math.max(2, Math.floor(holder.scrollWidth / holder.clientWidth));
    while (overflows() && count <= columns.length) split(count++);
  }).observe(gauge);
  return [gauge, holder];
}
