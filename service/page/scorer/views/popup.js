// The scorer's only dialog, which shows the top of a stack of popups.

import { say } from "../../language.js";
import { button, byId, el } from "../../views/dom.js";
import { change, state } from "../state/store.js";
import { redraw } from "./redraw.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Match } from "../state/match.js"
 * @typedef {{ key: number, title: Child, draw: (match: Match) => Child }} Popup
 */

/** @type {Popup[]} Closing a popup shows the popup that opened it. */
let popups = [];
let lastKey = 0;
let lastPageCount = 0;

/** @type {(title: Child, draw: Popup["draw"]) => void} */
export function openPopup(title, draw) {
  popups.push({ key: ++lastKey, title, draw });
  change();
}

export function closePopup() {
  popups.pop();
  change();
}

export function closePopups() {
  popups = [];
  change();
}

/** @type {(action: () => void) => () => void} Makes a handler that closes all popups, then acts. */
export const closing = (action) => () => {
  closePopups();
  action();
};

// Close the popups when another tab changes the match, as their card or hand may be gone.
addEventListener("storage", ({ key }) => {
  if (state.match && key?.endsWith(state.match.id)) closePopups();
});

export function drawPopup() {
  const dialog = byId("popup", HTMLDialogElement);
  const pages = state.match?.pages.length ?? 0;
  if (pages < lastPageCount) popups = []; // a popup may be about the removed hand
  lastPageCount = pages;
  const top = popups.at(-1);
  if (!top || !state.match) return dialog.close();
  const leave = button(popups.length > 1 ? say("Back") : say("Close"), closePopup);
  const heading = el(
    "div",
    { class: "heading" },
    el("h2", { id: "popup-title" }, top.title),
    leave,
  );
  const body = el("div", { class: "within" }, top.draw(state.match));
  redraw(dialog, el("div", { "data-key": top.key }, heading, body));
  dialog.oncancel = closePopups;
  dialog.onclick = ({ target }) => {
    if (target === dialog) closePopups(); // a click on the backdrop
  };
  if (!dialog.open) dialog.showModal();
}
