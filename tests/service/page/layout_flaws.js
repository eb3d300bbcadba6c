// Describes each number and each card's corner in an element that is covered, cut off or wrapped.
(part) => {
  const flaws = [];
  // A popup or a notice is meant to cover the page, so only it is checked.
  const within = part.querySelector("dialog[open]") ?? part.querySelector("#busy, #news p") ?? part;
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true });

  function isCut(box, owner) {
    if (box.left < 0 || box.right > document.documentElement.clientWidth) return true;
    for (let node = owner; node !== document.body; node = node.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(node);
      const edge = node.getBoundingClientRect();
      const isBeside = box.left < edge.left - 1 || box.right > edge.right + 1;
      const isBeyond = box.top < edge.top - 1 || box.bottom > edge.bottom + 1;
      if (isBeside && (overflowX !== "visible" || node.matches(".panel, .card"))) return true;
      if (isBeyond && (overflowY !== "visible" || node.matches(".card"))) return true;
    }
    return false;
  }

  function inspect(name, owner, target) {
    // Scroll it to the middle, because a table's fixed rows and columns cover the edges.
    const scroller = owner.closest(".scroller");
    if (owner.closest("dialog")) owner.scrollIntoView({ block: "center" });
    if (scroller) {
      const [from, to] = [target, scroller].map((part) => part.getBoundingClientRect());
      scroller.scrollBy(from.right - to.right + 4, from.top - to.top - to.height / 2);
    }
    const { top } = target.getBoundingClientRect();
    if (top < innerHeight * 0.4 || top > innerHeight * 0.85) scrollBy(0, top - innerHeight * 0.45);
    const box = target.getBoundingClientRect();
    const xs = [box.left + 1.5, (box.left + box.right) / 2, box.right - 1.5];
    const ys = [0.3, 0.5, 0.85].map((share) => box.top + box.height * share);
    const onTop = xs.flatMap((x) => ys.map((y) => document.elementFromPoint(x, y)));
    if (target.getClientRects().length > 1 || isCut(box, owner)) flaws.push(`${name} is cut`);
    else if (!onTop.every((node) => owner.contains(node))) flaws.push(`${name} is covered`);
  }

  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    const owner = text.parentElement;
    if (owner.closest("#entry, svg, option, .short-name") || !isShown(owner)) continue;
    for (const figure of text.data.matchAll(/[−+-]?\d+/g)) {
      const range = new Range();
      range.setStart(text, figure.index);
      range.setEnd(text, figure.index + figure[0].length);
      inspect(`${figure[0]} in “${text.data.slice(0, 40)}”`, owner, range);
    }
  }
  for (const corner of within.querySelectorAll(".replay .corner")) {
    if (isShown(corner)) inspect(corner.parentElement.ariaLabel, corner, corner);
  }
  if (document.documentElement.scrollWidth > innerWidth) flaws.push("the page scrolls sideways");
  return flaws;
};
