// Animates the cards from their old positions to their new positions when the table is redrawn.

/** @type {(table: HTMLElement, redraw: () => void) => void} */
export function glide(table, redraw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const locate = () =>
    [...table.querySelectorAll("[data-card]")].map((node) => {
      const { left, top } = node.getBoundingClientRect();
      return { node, code: node.getAttribute("data-card"), left, top };
    });
  const before = locate();
  redraw();
  for (const { node, code, left, top } of locate()) {
    // With two packs a card may be there twice, so move it from the nearer copy.
    const [[x, y] = [0, 0]] = before
      .filter((old) => old.code === code)
      .map((old) => [old.left - left, old.top - top])
      .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
    const path = { translate: [`${x}px ${y}px`, "0 0"] };
    if (x || y) node.animate(path, { duration: 260, easing: "ease-out" });
  }
}
