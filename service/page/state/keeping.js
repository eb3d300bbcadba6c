// The work outlives the page. A tab keeps its steps over a reload, and the browser keeps every
// text that was typed on a shelf, until the user deletes it.

import { A_FEW_WORDS, newId, typed } from "./drafts.js";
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

/** @type {Map<string, Shelved>} The longest that each text has been, by its key. */
const longest = new Map();

/**
 * Whether it was stored. It takes the place of any text that it begins with.
 * @param {Shelved} entry
 */
function put(entry) {
  if (!write("localStorage", entry.key, entry)) return false;
  const others = state.shelf.filter(({ key }) => key !== entry.key);
  const outgrown = others.filter(({ text }) => entry.text.startsWith(text));
  for (const { key } of outgrown) remove("localStorage", key);
  change({ shelf: [entry, ...others.filter((one) => !outgrown.includes(one))] });
  return true;
}

/** @param {Work} work */
function shelve({ draft: { id, text, name, spelling, isOwn }, game, options }) {
  if (!isOwn || !text.trim()) return;
  const entry = {
    key: `${SHELF}${id}:${SITTING}`,
    text,
    name,
    spelling,
    game,
    options,
    time: Date.now(),
  };
  const most = longest.get(entry.key) ?? entry;
  if (text.length >= most.text.length) longest.set(entry.key, entry);
  // What is cut or undone would otherwise be gone with the tab.
  const isCutDown = most.text.length - text.length > A_FEW_WORDS;
  const isNew = !state.shelf.some((one) => one.text === most.text && one.key !== entry.key);
  if (isCutDown && isNew) put({ ...most, key: `${entry.key}:longest` });
  markKept(id, put(entry));
}

/** @type {(id: string, isKept: boolean) => void} */
export function markKept(id, isKept) {
  const others = state.unkept.filter((one) => one !== id);
  change({ unkept: isKept ? others : [...others, id] });
}

/**
 * Delete a text, and the steps that could bring it back.
 * @param {Shelved} entry
 */
export function unshelve({ key, text }) {
  remove("localStorage", key);
  longest.delete(key.replace(/:longest$/, ""));
  /** @param {Work} step */
  const isAnother = ({ draft }) => !key.startsWith(`${SHELF}${draft.id}:`) && draft.text !== text;
  const [past, future] = [state.past.filter(isAnother), state.future.filter(isAnother)];
  change({ shelf: readShelf(), past, future });
}

/**
 * @param {Shelved} entry
 * @returns {Work}
 */
export const workFrom = ({ text, name, spelling = null, game, options }) => ({
  draft: typed(text, { name, spelling }),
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
      shelve(work);
    },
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
