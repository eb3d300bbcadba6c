// The app's only dialog, which shows the top of a stack of popups.

import { actions, afterDraw, button, byId, el } from "../components/dom.js";
import { forgetFormEdits, hasEditedForm } from "../components/fields.js";
import { say } from "./language.js";
import { change, state } from "./store.js";

/** @import { Attributes, Child, View } from "../components/dom.js" */

/** @typedef {{ key: number, title: Child, draw: () => Child, onClose?: () => void }} Popup */

let lastKey = 0;
let focusedKey = 0;

/** @type {(title: Child, draw: Popup["draw"], onClose?: () => void) => void} */
export const openPopup = (title, draw, onClose) =>
  change({ popups: [...state.popups, { key: ++lastKey, title, draw, onClose }] });

/** @param {number} count */
function keepPopups(count) {
  const closed = state.popups.slice(count);
  if (closed.length > 0) change({ popups: state.popups.slice(0, count) });
  for (const popup of closed) popup.onClose?.();
}

export const closePopup = () => keepPopups(state.popups.length - 1);
export const closePopups = () => keepPopups(0);

/** @type {(label: Child, action: () => void, attributes?: Attributes) => View} */
export const closingButton = (label, action, attributes) =>
  button(label, () => [closePopups(), action()], attributes);

/**
 * Resolves to the value of the chosen button, or to "" if the user closes the popup.
 * @type {(question: string, advice: Child, choices: Record<string, string>) => Promise<string>}
 */
export const ask = (question, advice, choices) =>
  new Promise((resolve) => {
    const buttons = Object.entries(choices).map(([value, label]) =>
      button(label, () => [resolve(value), closePopup()]),
    );
    const text = typeof advice === "string" ? el("p", advice) : advice;
    const draw = () => [text, actions(buttons)];
    openPopup(question, draw, () => resolve(""));
  });

/** @type {(question: string, advice: Child, yes: string) => Promise<boolean>} */
export const confirms = async (question, advice, yes) =>
  Boolean(await ask(question, advice, { yes, "": say("Cancel") }));

/** @type {(question: string, advice: Child, yes: string, action: () => void) => Promise<void>} */
export async function confirmThen(question, advice, yes, action) {
  if (await confirms(question, advice, yes)) action();
}

function showOrHide() {
  const [dialog, top] = [byId("popup", HTMLDialogElement), state.popups.at(-1)];
  if (!top) return dialog.close();
  if (!dialog.open) dialog.showModal();
  // The heading takes the focus, so that a stray Enter chooses nothing.
  const first = dialog.querySelector("input[autofocus]") ?? byId("popup-title");
  if (top.key !== focusedKey && first instanceof HTMLElement) first.focus();
  focusedKey = top.key;
}

export function popupView() {
  afterDraw(showOrHide);
  const top = state.popups.at(-1);
  const handlers = {
    onclose: () => byId("popup", HTMLDialogElement).open || closePopups(),
    /** @param {Event} event The dialog itself is the target of a click on its backdrop. */
    onclick: (event) =>
      event.target === event.currentTarget && top && !top.onClose && closePopups(),
  };
  // A popup that waits for an answer has its own button for giving none.
  const leave =
    !top?.onClose && button(state.popups.length > 1 ? say("Back") : say("Close"), closePopup);
  const heading = el(
    "div.heading",
    el("h2", { id: "popup-title", tabindex: -1 }, top?.title),
    leave,
  );
  const content = top && el("div", { key: top.key }, heading, el("div.within", top.draw()));
  return el("dialog", { id: "popup", "aria-labelledby": "popup-title", ...handlers }, content);
}

/** @type {(advice: Child, action: () => void) => Promise<void>} */
export const confirmDiscard = (advice, action) =>
  confirmThen(say("Discard your changes?"), advice, say("Discard"), action);

/** @param {() => void} action Asks first if the action would lose what is typed in a form. */
export function unlessEdited(action) {
  if (!hasEditedForm()) return action();
  const advice = say("What you typed in this form isn’t saved.");
  return confirmDiscard(advice, () => [forgetFormEdits(), action()]);
}
