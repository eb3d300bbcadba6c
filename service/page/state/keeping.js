// Stores the work and its undo steps in the tab, so that they survive a reload.

import { keepEvening, withEvening } from "./evenings.js";
import { read, remove, write } from "./storage.js";
import { change, state, watch } from "./store.js";
import { markKept, readTexts, storeText, workFrom } from "./texts.js";

/** @import { Work } from "./store.js" */

const EVENING = "evening"; // stands for the evening's files in `state.unkept`
const MOST_STEPS = 50;
const MOST_CHARACTERS = 500_000;

/**
 * Drops the files' bytes, which are too large to store with every step. See `keepEvening`.
 * @type {(work: Work) => Work}
 */
const withoutFiles = (work) => ({
  ...work,
  draft: { ...work.draft, original: null },
  evening: [],
  opened: null,
});

/**
 * Returns as many of the latest steps as there is room to store.
 * @param {Work[]} steps
 */
function recentSteps(steps) {
  const recent = steps.slice(-MOST_STEPS);
  let size = recent.reduce((sum, { draft }) => sum + draft.text.length, 0);
  while (size > MOST_CHARACTERS) size -= recent.shift()?.draft.text.length ?? 0;
  return recent.map(withoutFiles);
}

/** @type {(work: Work | undefined) => boolean} */
const isWork = (work) =>
  [work?.draft?.text, work?.game, work?.options].every((part) => typeof part === "string");

/** @type {(steps: unknown) => Work[]} */
const asSteps = (steps) => (Array.isArray(steps) ? steps.filter(isWork) : []);

/** Restores the tab's work, or in a new tab the latest text, and stores every later change. */
export function keepWork() {
  const storedTexts = readTexts();
  const stored = read("sessionStorage", "work");
  const latest = storedTexts.length > 0 ? workFrom(storedTexts[0]) : state.work;
  const work = isWork(stored) ? withEvening(stored) : latest;
  const { past, future } = read("sessionStorage", "steps") ?? {};
  change({ storedTexts, work, past: asSteps(past), future: asSteps(future) });

  watch(
    ({ work }) => [work],
    (work) => {
      // If this text doesn't fit, remove the older text, or a reload would bring that back.
      if (!write("sessionStorage", "work", withoutFiles(work))) remove("sessionStorage", "work");
      storeText(work);
    },
  );
  watch(
    ({ work }) => [work.evening, work.opened],
    (evening, opened) => markKept(EVENING, keepEvening(evening, opened)),
  );
  watch(
    ({ past, future }) => [past, future],
    (past, future) =>
      write("sessionStorage", "steps", { past: recentSteps(past), future: recentSteps(future) }),
  );
  addEventListener("storage", () => change({ storedTexts: readTexts() }));
  addEventListener("beforeunload", (event) => {
    if (state.unkept.length > 0) event.preventDefault();
  });
}
