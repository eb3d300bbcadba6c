// The API key or the owner's key, which is asked for when needed, and kept until the tab is closed.

import { say } from "../language.js";
import { read, write } from "../state/storage.js";
import { el } from "../views/dom.js";

/** @type {string | null} */
export let key = read("sessionStorage", "key");

/** @param {string} text A key, or the owner's link. */
export function setKey(text) {
  const [, inLink] = text.split("#owner=");
  key = (inLink ?? text).trim();
  write("sessionStorage", "key", key);
}

/** @type {(field: HTMLInputElement, needsOwner: boolean) => HTMLDialogElement} */
function dialogWith(field, needsOwner) {
  const advice = needsOwner
    ? say(
        "To make a league here, paste the owner’s link. Whoever runs the server has it, as it is printed at start-up.",
      )
    : say("Ask whoever runs it for yours. It is kept only until you close this tab.");
  const why = key ? say("That key wasn’t accepted. Check it and try again.") : advice;
  const form = el(
    "form",
    { method: "dialog" },
    el("h2", { id: "key-title" }, say("This service needs a key")),
    el("p", { id: "key-why" }, why),
    el("label", {}, say("Key"), field),
    el(
      "div",
      { class: "actions" },
      el("button", { class: "primary", value: "use" }, say("Use this key")),
      el("button", { value: "cancel", formnovalidate: true }, say("Cancel")),
    ),
  );
  return el("dialog", { id: "key-dialog", "aria-labelledby": "key-title" }, form);
}

/**
 * Asks the user for a key, and resolves to whether they gave one.
 * @param {boolean} needsOwner
 * @returns {Promise<boolean>}
 */
export function askForKey(needsOwner) {
  const secret = { type: "password", autocomplete: "off", required: true, pattern: " *[!-~]+ *" };
  const field = el("input", { id: "key", ...secret });
  const dialog = document.body.appendChild(dialogWith(field, needsOwner));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      const isGiven = dialog.returnValue === "use";
      if (isGiven) setKey(field.value);
      dialog.remove();
      resolve(isGiven);
    };
  });
}
