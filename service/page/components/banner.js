// The headline of an answer, and the entries of a list of findings.

import { el } from "./dom.js";

/** @import { Child, View } from "./dom.js" */

/** @typedef {keyof typeof SIGNS} Mood */

const SIGNS = { good: "✓", bad: "!", doubtful: "?", unfinished: "…" };
const LONG_HEADING = 70;

/** @type {(mood: Mood, heading: string, ...children: Child[]) => View} */
export const banner = (mood, heading, ...children) =>
  el(
    `section.panel.ruling.${mood}`,
    el("span.sign", { "aria-hidden": "true" }, SIGNS[mood]),
    el("h2", { class: heading.length > LONG_HEADING && "long" }, heading),
    el("div", children),
  );

/** @type {(kind: string, title: Child, ...children: Child[]) => View} */
export const item = (kind, title, ...children) =>
  el(`li.finding.${kind}`, title && el("p.kind", title), children);
