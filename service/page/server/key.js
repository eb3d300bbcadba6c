// The API key or the owner's key, which is asked for when needed, and kept until the tab is closed.

import { say } from "../app/language.js";
import { closePopup, openPopup } from "../app/popups.js";
import { actions, button, el } from "../components/dom.js";
import { form, input, textOf } from "../components/fields.js";
import { read, write } from "../storage/storage.js";

/** @import { Child } from "../components/dom.js" */

/** @type {string | null} */
export let key = read("sessionStorage", "key");

/** @type {Promise<boolean> | null} Set while the user is being asked for a key. */
export let askingForKey = null;

/** @param {string} text A key, or the owner's link. */
export function setKey(text) {
  const [, inLink] = text.split("#owner=");
  key = (inLink ?? text).trim();
  write("sessionStorage", "key", key);
}

/** @type {(needsOwner: boolean, resolve: (isGiven: boolean) => void) => Child} */
function keyForm(needsOwner, resolve) {
  const advice = needsOwner
    ? say(
        "To make a league here, paste the owner’s link. Whoever runs the server has it, as it is printed at start-up.",
      )
    : say("Ask whoever runs it for yours. It is kept only until you close this tab.");
  const secret = { type: "password", autocomplete: "off", required: true, pattern: " *[!-~]+ *" };
  return [
    el("p", key ? say("That key wasn’t accepted. Check it and try again.") : advice),
    form(
      say("Use this key"),
      (values) => [setKey(textOf(values, "key")), resolve(true), closePopup()],
      input(say("Key"), { id: "key", name: "key", autofocus: true, ...secret }),
    ),
    actions(button(say("Cancel"), closePopup)),
  ];
}

/** @param {boolean} needsOwner Resolves to whether the user gave a key. */
export function askForKey(needsOwner) {
  askingForKey ??= new Promise((resolve) => {
    const draw = () => keyForm(needsOwner, resolve);
    openPopup(say("This service needs a key"), draw, () => {
      askingForKey = null;
      resolve(false);
    });
  });
  return askingForKey;
}
