// Files and folders can be dropped anywhere on the page.

import { givenIn } from "../files/reading.js";

/** @param {(given: import("../files/reading.js").Given[]) => void} take */
export function mountDrops(take) {
  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take(givenIn(event.dataTransfer));
  }
  document.addEventListener("dragover", drag);
  document.addEventListener("dragleave", drag);
  document.addEventListener("drop", drag);
}
