// The text box. A mirror of its lines lies behind it, to number them and mark those at fault.

import { type } from "../actions/editing.js";
import { sharedEnds } from "../state/drafts.js";
import { currentRuling } from "../state/questions.js";
import { state, watch } from "../state/store.js";
import { byId } from "./dom.js";

/** @import { Ruling } from "../state/store.js" */

const box = byId("log", HTMLTextAreaElement);
const mirror = byId("lines");
/** @type {string[]} */
let mirrored = [];

/** @param {string} text */
function mirrorLines(text) {
  const lines = text.split("\n");
  const { head, tail } = sharedEnds(mirrored, lines);
  const changed = new Range();
  changed.setStart(mirror, head);
  changed.setEnd(mirror, mirrored.length - tail);
  changed.deleteContents();
  const fresh = new DocumentFragment();
  for (const line of lines.slice(head, lines.length - tail)) {
    fresh.append(Object.assign(document.createElement("div"), { textContent: line }));
  }
  changed.insertNode(fresh);
  mirrored = lines;
  mirror.parentElement?.style.setProperty("--digits", String(String(lines.length).length));
}

/** @param {number} number From 1. */
function scrollToLine(number) {
  const line = mirror.children[number - 1];
  if (!(line instanceof HTMLElement)) return;
  box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
  mirror.scrollTop = box.scrollTop;
}

/**
 * @param {number} number From 1.
 * @param {string} [word] Selected if it occurs once. A whole line would be too easy to erase.
 */
export function showLine(number, word = "") {
  const start = mirrored.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  const line = mirrored[number - 1] ?? "";
  const [before, ...after] = word ? line.split(word) : [line];
  if (after.length === 1)
    box.setSelectionRange(start + before.length, start + before.length + word.length);
  else box.setSelectionRange(start + line.length, start + line.length);
  box.focus({ preventScroll: true });
  box.scrollIntoView({ block: "nearest" });
  scrollToLine(number);
}

/** @param {Ruling | null} ruling */
function faultyLines(ruling) {
  const findings = ruling?.verdict?.findings.filter(({ kind }) => kind !== "notice");
  return (findings ?? ruling?.faults ?? []).flatMap(({ line }) => line ?? []);
}

/** @type {(text: string, isOwn: boolean) => void} */
function showText(text, isOwn) {
  const old = box.value;
  if (text !== old) box.value = text;
  mirrorLines(text);
  if (text !== old) {
    // The cursor goes to where the text changed, but a file or an example opens at its top.
    const { head, tail } = sharedEnds(old, text);
    const cursor = !isOwn && (head + tail) * 2 < text.length ? 0 : text.length - tail;
    box.setSelectionRange(cursor, cursor);
    scrollToLine(text.slice(0, cursor).split("\n").length);
  }
  mirror.scrollTop = box.scrollTop;
}

/**
 * Reports each edit. A run of typing or deleting in one line shares a `burst`, so is one undo step.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {(text: string, burst: string | null) => void} onTyping
 */
export function listenTo(field, onTyping) {
  let bursts = 0;
  field.addEventListener("beforeinput", (event) => {
    const isComposing = event instanceof InputEvent && event.isComposing;
    if (field.selectionStart !== field.selectionEnd && !isComposing) bursts += 1;
  });
  field.addEventListener("input", (event) => {
    const inputType = event instanceof InputEvent ? event.inputType : "";
    // Only typing and deleting match. Any other edit, such as a paste, is its own undo step.
    const kind = /^(insert)(Composition)?Text$|^(delete)Content/.exec(inputType);
    const line = field.value.slice(0, field.selectionStart ?? 0).split("\n").length;
    onTyping(field.value, kind && `${field.id} ${kind[1] ?? kind[3]} ${line} ${bursts}`);
  });
}

export function mountEditor() {
  if (box.value) type(box.value, null); // typed before this script had loaded
  listenTo(box, type);
  box.addEventListener("scroll", () => {
    mirror.scrollTop = box.scrollTop;
  });
  watch(
    ({ work }) => [work.draft.text],
    (text) => showText(text, state.work.draft.isOwn),
  );
  watch(
    (state) => [currentRuling(state)],
    (ruling) => {
      for (const line of mirror.querySelectorAll(".faulty")) line.className = "";
      for (const number of faultyLines(ruling))
        mirror.children[number - 1]?.classList.add("faulty");
    },
  );
  watch(
    ({ ruling }) => [ruling],
    // Firefox scrolls to the cursor just after the text is set, so wait for the next frame.
    () => requestAnimationFrame(() => scrollToLine(faultyLines(currentRuling(state))[0] ?? 0)),
  );
}
