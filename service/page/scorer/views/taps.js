// Makes every tap count once: stray double taps are ignored, and overlapping taps are not lost.

const SAME_SPOT_PX = 12;

/** @typedef {{ clientX: number, clientY: number }} Point */

/** @type {(a: Point, b: Point) => boolean} */
const areClose = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < SAME_SPOT_PX;

/** @param {EventTarget | null} [target] */
const buttonAt = (target) => (target instanceof Element ? target.closest("button") : null);

/** Ignores the second tap of a double tap if the first tap has put another button there. */
function ignoreDoubleTaps() {
  /** @type {MouseEvent | null} */
  let last = null;
  /** @param {MouseEvent} event */
  function onClick(event) {
    const [previous, lastButton, button] = [last, buttonAt(last?.target), buttonAt(event.target)];
    last = event;
    if (event.detail < 2 || !previous || !button || !areClose(previous, event)) return;
    if (button === lastButton) return;
    if (button.hasAttribute("data-follows")) return; // regular users expect this button to appear
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", onClick, { capture: true });
}

/** Clicks for a touch that begins before the previous touch has ended, as browsers don't. */
function clickOverlappingTaps() {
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
  ignoreDoubleTaps();
  clickOverlappingTaps();
  // Scripts read the page's forms, so the browser must not submit them.
  addEventListener("submit", (event) => {
    if (event.target instanceof HTMLFormElement && event.target.method !== "dialog")
      event.preventDefault();
  });
}
