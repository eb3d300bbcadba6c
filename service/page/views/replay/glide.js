// Cards glide from where they were to where they are.

/**
 * @param {HTMLElement} table
 * @param {() => void} redraw
 */
export function glide(table, redraw) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return redraw();
  const places = () =>
    [...table.querySelectorAll("[data-card]")].map((node) => {
      const { left, top } = node.getBoundingClientRect();
      return { node, code: node.getAttribute("data-card"), left, top };
    });
  const before = places();
  redraw();
  for (const { node, code, left, top } of places()) {
    // Of two copies, the nearer.
    const [[x, y] = [0, 0]] = before
      .filter((old) => old.code === code)
      .map((old) => [old.left - left, old.top - top])
      .sort((one, other) => Math.hypot(...one) - Math.hypot(...other));
    const path = { translate: [`${x}px ${y}px`, "0 0"] };
    if (x || y) node.animate(path, { duration: 260, easing: "ease-out" });
  }
}
