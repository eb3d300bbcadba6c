// The work outlives the page. A tab keeps its steps over a reload, and the browser keeps every
// text that was typed on a shelf, until the user deletes it.

import { newId, typed } from "./drafts.js";
import { keys, read, remove, write } from "./storage.js";
import { change, state, watch } from "./store.js";

/** @import { Shelved, Work } from "./store.js" */

const SHELF = "text:";
// In each key, so that two tabs with one text never write over each other.
const SITTING = newId();
const MOST_STEPS = 50;
const MOST_CHARACTERS = 500_000;

/** @type {(one: Shelved | undefined) => boolean} */
const isShelved = (one) =>
  [one?.text, one?.name, one?.game, one?.options].every((part) => typeof part === "string");

/** @returns {Shelved[]} */
const readShelf = () =>
  keys("localStorage", SHELF)
    .map((key) => ({ ...read("localStorage", key), key }))
    .filter(isShelved)
    .sort((one, other) => other.time - one.time);

/**
 * Whether it is safe.
 * @param {Work} work
 */
function shelve({ draft: { id, text, name, isOwn }, game, options }) {
  if (!isOwn || !text.trim()) return true;
  const key = `${SHELF}${SITTING}:${id}`;
  const entry = { text, name, game, options, time: Date.now() };
  if (!write("localStorage", key, entry)) return false;
  const others = state.shelf.filter((one) => one.key !== key);
  const outgrown = others.filter((one) => text.startsWith(one.text));
  for (const one of outgrown) remove("localStorage", one.key);
  change({ shelf: [{ ...entry, key }, ...others.filter((one) => !outgrown.includes(one))] });
  return true;
}

/** @param {Shelved} entry */
export function unshelve({ key }) {
  remove("localStorage", key);
  change({ shelf: readShelf() });
}

/**
 * @param {Shelved} entry
 * @returns {Work}
 */
export const workFrom = ({ text, name, game, options }) => ({
  draft: typed(text, { name }),
  game,
  options,
  evening: [],
  opened: null,
});

/**
 * Files' bytes are too large to store, and are still on the user's disk.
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
  const [work = shelf[0] ? workFrom(shelf[0]) : state.work] = asSteps([
    read("sessionStorage", "work"),
  ]);
  const { past, future } = read("sessionStorage", "steps") ?? {};
  change({ shelf, work, past: asSteps(past), future: asSteps(future) });

  watch(
    ({ work }) => [work],
    (work) => {
      // An older text must not come back in place of one that there was no room for.
      if (!write("sessionStorage", "work", withoutFiles(work))) remove("sessionStorage", "work");
      change({ isKept: shelve(work) });
    },
  );
  watch(
    ({ past, future }) => [past, future],
    (past, future) =>
      write("sessionStorage", "steps", { past: nearest(past), future: nearest(future) }),
  );
  addEventListener("storage", () => change({ shelf: readShelf() }));
  addEventListener("beforeunload", (event) => {
    if (!state.isKept) event.preventDefault();
  });
}
