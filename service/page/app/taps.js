// Makes every tap count once: stray double taps are ignored, and overlapping taps are not lost.

const SAME_SPOT_PX = 12;
const DOUBLE_TAP_MS = 350;

/** @typedef {{ clientX: number, clientY: number }} Point */

/** @type {(a: Point, b: Point) => boolean} */
const areClose = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < SAME_SPOT_PX;

/** @param {EventTarget | null} [target] */
const buttonAt = (target) => (target instanceof Element ? target.closest("button") : null);

/** Ignores the second tap of a double tap if the first tap has put another button there. */
function ignoreDoubleTaps() {
  /** @type {{ event: MouseEvent, button: Element | null, label?: string | null } | null} */
  let last = null;
  let isTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  /** @param {MouseEvent} event */
  function onClick(event) {
    const [previous, button] = [last, buttonAt(event.target)];
    last = { event, button, label: button?.textContent };
    if (!previous || !button || !event.detail || !areClose(previous.event, event)) return;
    // On iOS a click's `detail` never rises, so only the time shows a double tap.
    const isQuick = isTouch && event.timeStamp - previous.event.timeStamp < DOUBLE_TAP_MS;
    const isSame = button === previous.button && last.label === previous.label;
    // Regular users expect a button with `data-follows` to appear.
    if ((event.detail < 2 && !isQuick) || isSame || button.hasAttribute("data-follows")) return;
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

export function guardTaps() {
  ignoreDoubleTaps();
  clickOverlappingTaps();
}
