// The work outlives the page: a tab keeps it and its steps over a reload, and shelves each text.

import { keepEvening, withEvening } from "./evenings.js";
import { markKept, readShelf, shelve, workFrom } from "./shelf.js";
import { read, remove, write } from "./storage.js";
import { change, state, watch } from "./store.js";

/** @import { Work } from "./store.js" */

const EVENING = "evening"; // among the ids of what isn't kept
const MOST_STEPS = 50;
const MOST_CHARACTERS = 500_000;

/**
 * Files' bytes are too large to store with every step. The latest evening is kept apart.
 * @type {(work: Work) => Work}
 */
const withoutFiles = (work) => ({
  ...work,
  draft: { ...work.draft, original: null },
  evening: [],
  opened: null,
});

/**
 * The nearest steps, as many as there is room for.
 * @param {Work[]} steps
 */
function nearest(steps) {
  const kept = steps.slice(-MOST_STEPS);
  let size = kept.reduce((sum, { draft }) => sum + draft.text.length, 0);
  while (size > MOST_CHARACTERS) size -= kept.shift()?.draft.text.length ?? 0;
  return kept.map(withoutFiles);
}

/** @type {(work: Work | undefined) => boolean} */
const isWork = (work) =>
  [work?.draft?.text, work?.game, work?.options].every((part) => typeof part === "string");

/** @type {(steps: unknown) => Work[]} */
const asSteps = (steps) => (Array.isArray(steps) ? steps.filter(isWork) : []);

/** Carry on from before a reload, or in a new tab from the latest text, and keep all from now. */
export function keepWork() {
  const shelf = readShelf();
  const stored = read("sessionStorage", "work");
  const latest = shelf.length > 0 ? workFrom(shelf[0]) : state.work;
  const work = isWork(stored) ? withEvening(stored) : latest;
  const { past, future } = read("sessionStorage", "steps") ?? {};
  change({ shelf, work, past: asSteps(past), future: asSteps(future) });

  watch(
    ({ work }) => [work],
    (work) => {
      // An older text must not come back in place of one that there was no room for.
      if (!write("sessionStorage", "work", withoutFiles(work))) remove("sessionStorage", "work");
      shelve(work);
    },
  );
  watch(
    ({ work }) => [work.evening, work.opened],
    (evening, opened) => markKept(EVENING, keepEvening(evening, opened)),
  );
  watch(
    ({ past, future }) => [past, future],
    (past, future) =>
      write("sessionStorage", "steps", { past: nearest(past), future: nearest(future) }),
  );
  addEventListener("storage", () => change({ shelf: readShelf() }));
  addEventListener("beforeunload", (event) => {
    if (state.unkept.length > 0) event.preventDefault();
  });
}
