// The text box, with line numbers that mark the lines at fault.

import { byId, el, fill } from "./dom.js";

const box = byId("log");
const gutter = byId("gutter");
let marked = new Set();

const lines = () => box.value.split("\n");

function number() {
  const labels = lines().map((_, index) =>
    marked.has(index + 1) ? el("b", {}, `▸${index + 1}\n`) : `${index + 1}\n`,
  );
  fill(gutter, labels.slice(0, 20_000), "\n\n");
  gutter.scrollTop = box.scrollTop;
}

export const text = () => box.value;
export const line = (count) => lines()[count - 1];

export function setText(value) {
  if (value !== box.value) box.value = value;
  mark([]);
}

export function mark(counts) {
  marked = new Set(counts);
  number();
}

export function showLine(count) {
  const start = lines().slice(0, count - 1).reduce((sum, one) => sum + one.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (line(count) ?? "").length);
  scrollToLine(count);
}

export function scrollToLine(count) {
  const height = parseFloat(getComputedStyle(box).lineHeight);
  box.scrollTo(0, (count - 0.5) * height - box.clientHeight / 2);
}

box.addEventListener("input", () => mark([]));
box.addEventListener("scroll", () => (gutter.scrollTop = box.scrollTop));
number();
