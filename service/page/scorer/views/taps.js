// Every tap counts once: a bounce doesn't count twice, and one that overlaps another isn't lost.

const SAME_SPOT_PX = 12;

/** @typedef {{ clientX: number, clientY: number }} Spot */

/** @type {(one: Spot, other: Spot) => boolean} */
const areClose = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < SAME_SPOT_PX;

/** @param {EventTarget | null} [target] */
const buttonAt = (target) => (target instanceof Element ? target.closest("button") : null);

/** The second half of a double tap would land on whatever the first half has put there. */
function ignoreBounces() {
  /** @type {MouseEvent | null} */
  let last = null;
  /** @param {MouseEvent} event */
  function look(event) {
    const [before, lastButton, button] = [last, buttonAt(last?.target), buttonAt(event.target)];
    last = event;
    if (event.detail < 2 || !before || !button || !areClose(before, event)) return;
    if (button === lastButton) return;
    if (button.hasAttribute("data-follows")) return; // a practised thumb knows that it is coming
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", look, { capture: true });
}

/** A browser makes no click of a touch that begins before the last has ended. */
function hearOverlaps() {
  /** @type {Map<number, Touch>} */
  const starts = new Map();
  let isOverlap = false;
  addEventListener("touchstart", ({ touches, changedTouches }) => {
    isOverlap = touches.length > 1;
    for (const touch of changedTouches) starts.set(touch.identifier, touch);
  });
  addEventListener("touchend", ({ changedTouches }) => {
    for (const touch of changedTouches) {
      const [start, button] = [starts.get(touch.identifier), buttonAt(touch.target)];
      if (isOverlap && start && areClose(start, touch) && button?.closest(".keys")) button.click();
      starts.delete(touch.identifier);
    }
  });
}

export function mountTaps() {
  ignoreBounces();
  hearOverlaps();
  // The page's forms are read where they stand, and sent nowhere.
  addEventListener("submit", (event) => {
    if (event.target instanceof HTMLFormElement && event.target.method !== "dialog")
      event.preventDefault();
  });
}
