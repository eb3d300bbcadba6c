// Files and folders can be dropped anywhere on the page.

import { droppedFiles } from "./reading.js";

/** @import { FileSource } from "./reading.js" */

/** @param {(sources: FileSource[]) => void} onDrop */
export function acceptDrops(onDrop) {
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
