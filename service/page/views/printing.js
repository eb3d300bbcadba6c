// On paper the findings and the working are unfolded, and tables fit the sheet, not the screen.

import { refitTables } from "./tables.js";

/** @type {(isOnPaper: boolean, folded: NodeListOf<Element>) => void} */
function layOut(isOnPaper, folded) {
  for (const details of folded) details.toggleAttribute("open", isOnPaper);
  document.body.classList.toggle("printing", isOnPaper);
  refitTables();
}

export function mountPrinting() {
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll(":is(.scores, .findings) details:not([open])");
    layOut(true, folded);
    addEventListener("afterprint", () => layOut(false, folded), { once: true });
  });
}
