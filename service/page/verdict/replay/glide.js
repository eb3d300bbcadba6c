// Animates the cards from where they are now to where they are next drawn.

import { afterDraw } from "../../components/dom.js";

/** @param {HTMLElement} table */
export function glideCards(table) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const locate = () =>
    [...table.querySelectorAll("[data-card]")].map((node) => {
      for (const animation of node.getAnimations()) animation.finish();
      const { left, top } = node.getBoundingClientRect();
      return { node, code: node.getAttribute("data-card"), left, top };
    });
  const before = locate();
  afterDraw(() => {
    for (const { node, code, left, top } of locate()) {
      // With two packs a card may be there twice, so move it from the nearer copy.
      const [[x, y] = [0, 0]] = before
        .filter((old) => old.code === code)
        .map((old) => [old.left - left, old.top - top])
        .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
      const path = { translate: [`${x}px ${y}px`, "0 0"] };
      if (x || y) node.animate(path, { duration: 260, easing: "ease-out" });
    }
  });
}
