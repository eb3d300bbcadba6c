// The text box. A mirror of its lines lies behind it, to number them and mark those at fault.

import { state } from "../../app/store.js";
import { afterDraw, byId, el, memo } from "../../components/dom.js";
import { sharedEnds } from "../../files/drafts.js";
import { redo, type, undo } from "../actions/editing.js";
import { currentRuling, editor } from "../state/editor.js";
import { LOG_LINES } from "./help.js";

/** @import { Draft } from "../../files/drafts.js" */
/** @import { Ruling } from "../state/editor.js" */

const box = () => byId("log", HTMLTextAreaElement);

let bursts = 0;
let replacesAll = false;

function keepMirrorLevel() {
  byId("lines").scrollTop = box().scrollTop;
}

/** @param {number} number From 1. */
function scrollToLine(number) {
  const line = document.getElementById("lines")?.children[number - 1];
  if (!(line instanceof HTMLElement)) return;
  box().scrollTop = line.offsetTop - (box().clientHeight - line.offsetHeight) / 2;
  keepMirrorLevel();
}

/**
 * @param {number} number From 1.
 * @param {string} [word] Selected if it occurs once. A whole line would be too easy to erase.
 */
export function showLine(number, word = "") {
  const lines = box().value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  const line = lines[number - 1] ?? "";
  const [before, ...after] = word ? line.split(word) : [line];
  const [from, length] = after.length === 1 ? [before.length, word.length] : [line.length, 0];
  box().setSelectionRange(start + from, start + from + length);
  box().focus({ preventScroll: true });
  box().scrollIntoView({ block: "nearest" });
  scrollToLine(number);
}

/** @param {Ruling | null} ruling */
function faultyLines(ruling) {
  const findings = ruling?.verdict?.findings.filter(({ kind }) => kind !== "notice");
  return (findings ?? ruling?.faults ?? []).flatMap(({ line }) => line ?? []);
}

/** @type {(old: string, draft: Draft) => void} */
function placeCursor(old, { text, isOwn }) {
  // The cursor goes to where the text changed, but a file or an example opens at its top.
  const { head, tail } = sharedEnds(old, text);
  const cursor = !isOwn && (head + tail) * 2 < text.length ? 0 : text.length - tail;
  box().setSelectionRange(cursor, cursor);
  scrollToLine(text.slice(0, cursor).split("\n").length);
}

/** @param {InputEvent} event */
function onBeforeInput(event) {
  const { selectionStart, selectionEnd, value } = box();
  replacesAll = selectionEnd - selectionStart === value.length;
  if (selectionStart !== selectionEnd && !event.isComposing) bursts += 1;
  if (!event.inputType.startsWith("history")) return;
  // Take over an undo from a menu or a shake of the phone, as the browser would undo only typing.
  event.preventDefault();
  (event.inputType === "historyUndo" ? undo : redo)();
}

/** @param {InputEvent} event A run of typing or deleting in one line is one undo step. */
function onInput(event) {
  const { value, selectionStart } = box();
  // Only typing and deleting match. Any other edit, such as a paste, is its own undo step.
  const kind = /^(insert)(Composition)?Text$|^(delete)Content/.exec(event.inputType ?? "");
  const line = value.slice(0, selectionStart).split("\n").length;
  type(value, kind && `${kind[1] ?? kind[3]} ${line} ${bursts}`, replacesAll);
  afterDraw(keepMirrorLevel);
}

const mirror = memo((/** @type {string} */ text, /** @type {Ruling | null} */ ruling) => {
  const faulty = new Set(faultyLines(ruling));
  // Firefox scrolls to the cursor just after the text is set, so wait for the next frame.
  if (faulty.size > 0) requestAnimationFrame(() => scrollToLine([...faulty][0]));
  // The mirror must wrap as the text box does, so its text is one plain node.
  const lines = text.split("\n").map((line, index) => {
    return el("div", { class: faulty.has(index + 1) && "faulty", textContent: line });
  });
  return el("div", { id: "lines", "aria-hidden": "true" }, lines);
});

export function textBox() {
  const { draft } = editor().work;
  const old = /** @type {HTMLTextAreaElement | null} */ (document.getElementById("log"))?.value;
  if (old !== draft.text) afterDraw(() => placeCursor(old ?? "", draft));
  const example = [...LOG_LINES.slice(0, 5).map(([line]) => line), "2. …"].join("\n");
  const digits = String(draft.text.split("\n").length).length;
  return el(
    "div.editor",
    { style: { "--digits": digits } },
    mirror(draft.text, currentRuling()),
    el("textarea", {
      ...{ id: "log", value: draft.text, placeholder: example, spellcheck: false },
      ...{ autocapitalize: "off", autocomplete: "off", ref: withoutAutocorrect },
      readonly: Boolean(editor().file) && state.job?.canStop === false, // while it is being saved
      ...{ onbeforeinput: onBeforeInput, oninput: onInput, onscroll: keepMirrorLevel },
    }),
  );
}

/** @param {Element | null} node As a property, "off" would count as true. */
const withoutAutocorrect = (node) => node?.setAttribute("autocorrect", "off");
