// Files and folders can be dropped anywhere on the page.

import { droppedFiles } from "../files/reading.js";

/** @param {(sources: import("../files/reading.js").FileSource[]) => void} onDrop */
export function mountDrops(onDrop) {
  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") onDrop(droppedFiles(event.dataTransfer));
  }
  document.addEventListener("dragover", drag);
  document.addEventListener("dragleave", drag);
  document.addEventListener("drop", drag);
}
