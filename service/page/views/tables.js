// A table that is too wide is continued below, as a column that is scrolled away gets overlooked.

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
 * In as few parts as it takes, whatever its width comes to be.
 * @template Column
 * @param {Column[]} columns
 * @param {(some: Column[]) => HTMLElement} draw A table with these, and whatever heads its rows.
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
      Array.from({ length: parts }, (_, place) => [
        parts > 1 &&
          el("p", { class: "part" }, say("Part {part} of {parts}", { part: place + 1, parts })),
        draw(columns.slice(place * size, (place + 1) * size)),
      ]),
    );
  }
  function fit() {
    if (holder.children.length > 1) split(1);
    let count = Math.max(2, Math.floor(holder.scrollWidth / holder.clientWidth));
    while (holder.scrollWidth > holder.clientWidth && count <= columns.length) split(count++);
  }
  // The gauge has only a width, so that splitting doesn't set the observer off again.
  const gauge = el("div");
  new ResizeObserver(fit).observe(gauge);
  return [gauge, holder];
}

/** For a change of width that no observer hears of in time. */
export function refitTables() {
  for (const holder of document.querySelectorAll(".fitted"))
    holder.dispatchEvent(new Event("refit"));
}
