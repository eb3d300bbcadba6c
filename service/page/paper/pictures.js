// Shows a piece of a photo, or the whole page with what was read on it.

import { say } from "../app/language.js";
import { el } from "../components/dom.js";
import { signed } from "../components/words.js";
import { keyOf, needsChecking, valueIn } from "./cells.js";

/** @import { PhotoCell, PhotoReading, Picture } from "#api" */
/** @import { Child } from "../components/dom.js" */
/** @import { Photo } from "./state.js" */

const BORDER = 7; // points round a box, as handwriting strays over its lines

/** @type {WeakMap<Picture, string>} Preact compares a long text quickly if it is the same one. */
const addresses = new WeakMap();

/** @param {Picture} picture */
function imageOf(picture) {
  const { width, height, jpeg } = picture;
  if (!addresses.has(picture)) addresses.set(picture, `data:image/jpeg;base64,${jpeg}`);
  return el("image", { href: addresses.get(picture), width, height, preserveAspectRatio: "none" });
}

/** @type {(reading: PhotoReading, cell: PhotoCell) => Child} */
export function pieceView({ pictures }, { page, area: [x, y, width, height] }) {
  const picture = pictures.find((one) => one.page === page);
  const viewBox = [x - BORDER, y - BORDER, width + 2 * BORDER, height + 2 * BORDER].join(" ");
  const label = { role: "img", "aria-label": say("This box, in the photo") };
  return el(
    "svg.piece",
    { viewBox, ...label },
    picture && imageOf(picture),
    el("rect", { x, y, width, height }),
  );
}

/** @type {(photo: Photo, picture: Picture, open: (cell: PhotoCell) => void) => Child} */
export function pageView(photo, picture, open) {
  /** @param {PhotoCell} cell */
  function overlay(cell) {
    const [[x, y, width, height], value] = [cell.area, valueIn(photo, cell)];
    const text = typeof value === "number" ? signed(value) : value === true && "✓";
    const kind = needsChecking(photo, cell) && "to-check";
    return el(
      "g",
      { key: keyOf(cell), class: kind, onclick: () => open(cell) },
      el("rect", { x, y, width, height }),
      text && el("text", { x: x + width - 1.5, y: y + 11 }, text),
    );
  }
  const cells = photo.reading?.cells.filter(({ page }) => page === picture.page) ?? [];
  const label = { role: "img", "aria-label": say("The photo, with what was read in each box") };
  const viewBox = `0 0 ${picture.width} ${picture.height}`;
  return el("svg.photo", { viewBox, ...label }, imageOf(picture), cells.map(overlay));
}
