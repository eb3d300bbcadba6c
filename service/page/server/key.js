// The API key, which is asked for when the service wants one, and kept until the tab is closed.

import { read, write } from "../state/storage.js";
import { byId } from "../views/dom.js";

/** @type {string | null} */
export let key = read("sessionStorage", "key");

/**
 * Whether one was given.
 * @returns {Promise<boolean>}
 */
export function askForKey() {
  const [dialog, field] = [byId("key-dialog", HTMLDialogElement), byId("key", HTMLInputElement)];
  byId("key-why").textContent = key
    ? "That key wasn’t accepted. Check it and try again."
    : "Ask whoever runs it for yours. It is kept only until you close this tab.";
  field.value = "";
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      const isGiven = dialog.returnValue === "use";
      if (isGiven) {
        key = field.value.trim();
        write("sessionStorage", "key", key);
      }
      resolve(isGiven);
    };
  });
}
