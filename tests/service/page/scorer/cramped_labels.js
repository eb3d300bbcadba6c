// Lists each label of a button or heading that spills out of its box, or breaks a word in two.
(within) => {
  const cramped = new Set();
  for (const box of within.querySelectorAll("button, label, h2, .pad > header")) {
    if (!box.checkVisibility()) continue;
    const edge = box.getBoundingClientRect();
    const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { currentNode: text } = texts;
      if (text.parentElement.closest("svg, option, .saved a, .short-name, .source")) continue;
      for (const word of text.data.matchAll(/[\p{sc=Latin}\d]+|\S/gu)) {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const { left, right, top, bottom } = range.getBoundingClientRect();
        const spill = Math.max(
          edge.left - left,
          right - edge.right,
          edge.top - top,
          bottom - edge.bottom,
        );
        if (spill > 2 || range.getClientRects().length > 1) cramped.add(text.data);
      }
    }
  }
  return [...cramped];
};
