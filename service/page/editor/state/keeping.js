// Stores each editor's work and its undo steps in the tab, so that they survive a reload.

import { change, markStored, state, watch } from "../../app/store.js";
import { newDraft, packDraft, unpackDraft } from "../../files/drafts.js";
import { read, remove, write } from "../../storage/storage.js";
import { currentRuling, editor, newEditor, OWN_EDITOR } from "./editor.js";
import { readTexts, storeText, workFrom } from "./texts.js";

/** @import { Editor, Work } from "./editor.js" */

const MOST_STEPS = 50;
const MOST_CHARACTERS = 500_000;

/** @type {(work: Work) => Work} */
const withoutBytes = (work) => ({ ...work, draft: { ...work.draft, original: null } });

/**
 * Returns as many of the latest steps as there is room to store.
 * @param {Work[]} steps
 */
function recentSteps(steps) {
  const recent = steps.slice(-MOST_STEPS);
  let size = recent.reduce((sum, { draft }) => sum + draft.text.length, 0);
  while (size > MOST_CHARACTERS) size -= recent.shift()?.draft.text.length ?? 0;
  return recent.map(withoutBytes);
}

/** @type {(work: Work | undefined) => boolean} */
const isWork = (work) =>
  [work?.draft?.text, work?.game, work?.options].every((part) => typeof part === "string");

/** @type {(steps: unknown) => Work[]} */
const asSteps = (steps) => (Array.isArray(steps) ? steps.filter(isWork) : []);

/** @type {(key: string) => Editor | null} The editor as this tab last had it. */
export function earlierEditor(key) {
  if (Object.hasOwn(state.editors, key)) return state.editors[key];
  const { work, ...rest } = read("sessionStorage", `editor:${key}`) ?? {};
  if (!isWork(work)) return null;
  const { past, future } = read("sessionStorage", `steps:${key}`) ?? {};
  const [draft, steps] = [
    unpackDraft(work.draft),
    { past: asSteps(past), future: asSteps(future) },
  ];
  return newEditor(draft, { ...rest, ...steps, work: { ...work, draft } });
}

/** @type {(key: string, opened: Editor) => void} */
export const showEditor = (key, opened) =>
  change({ editors: { ...state.editors, [key]: opened }, editing: key });

/** @param {string} key */
export function discardEditor(key) {
  const { [key]: discarded, ...editors } = state.editors;
  if (discarded) markStored(discarded.work.draft.id, true);
  change({ editors, editing: OWN_EDITOR });
  for (const kind of ["editor", "steps"]) remove("sessionStorage", `${kind}:${key}`);
}

function keepEditor() {
  const { work, file, isChecked, hasRemarks, view, sheet } = editor();
  const key = `editor:${state.editing}`;
  const rest = {
    ...{ file, hasRemarks, view, isChecked: isChecked || currentRuling() !== null },
    sheet: sheet && { draftId: sheet.draftId, separator: sheet.separator },
  };
  const isStored = [{ ...work, draft: packDraft(work.draft) }, withoutBytes(work)].some((kept) =>
    write("sessionStorage", key, { ...rest, work: kept }),
  );
  // If this text doesn't fit, remove the older text, or a reload would bring that back.
  if (!isStored) remove("sessionStorage", key);
}

/** Restores the tab's work, or in a new tab the latest text, and stores every later change. */
export function startEditor() {
  const storedTexts = readTexts();
  const own = storedTexts.find(({ isLeagueFile }) => !isLeagueFile);
  const latest = newEditor(newDraft(""), own && { work: workFrom(own) });
  change({ storedTexts, replay: read("sessionStorage", "replay") });
  showEditor(OWN_EDITOR, earlierEditor(OWN_EDITOR) ?? latest);
  watch(() => [editor()], keepEditor);
  watch(() => [editor().work], storeText);
  watch(
    () => [editor().past, editor().future],
    (past, future) => {
      const steps = { past: recentSteps(past), future: recentSteps(future) };
      write("sessionStorage", `steps:${state.editing}`, steps);
    },
  );
  addEventListener("storage", () => change({ storedTexts: readTexts() }));
}
