// Files and folders can be dropped anywhere on the page.

import { openFiles } from "../actions/opening.js";
import { givenIn } from "../files/reading.js";

/** @param {DragEvent} event */
function drag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  if (event.type === "drop") openFiles(givenIn(event.dataTransfer));
}

export function mountDrops() {
  document.addEventListener("dragover", drag);
  document.addEventListener("dragleave", drag);
  document.addEventListener("drop", drag);
}
