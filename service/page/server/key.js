// The API key, which is asked for when the service wants one, and kept until the tab is closed.

import { say } from "../language.js";
import { read, write } from "../state/storage.js";
import { el } from "../views/dom.js";

/** @type {string | null} */
export let key = read("sessionStorage", "key");

/** @param {HTMLInputElement} field */
function dialogWith(field) {
  const why = key
    ? say("That key wasn’t accepted. Check it and try again.")
    : say("Ask whoever runs it for yours. It is kept only until you close this tab.");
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
 * Asks the user for the API key, and resolves to whether they gave one.
 * @returns {Promise<boolean>}
 */
export function askForKey() {
  const secret = { type: "password", autocomplete: "off", required: true, pattern: " *[!-~]+ *" };
  const field = el("input", { id: "key", ...secret });
  const dialog = document.body.appendChild(dialogWith(field));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      const isGiven = dialog.returnValue === "use";
      if (isGiven) {
        key = field.value.trim();
        write("sessionStorage", "key", key);
      }
      dialog.remove();
      resolve(isGiven);
    };
  });
}
