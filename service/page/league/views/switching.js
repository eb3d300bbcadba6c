// The league page's language switch, which reloads the page and so must guard unsaved work.

import { LANGUAGE, say } from "../../language.js";
import { addressParts, keyOf } from "../../state/leagues.js";
import { languageSwitch } from "../../views/languages.js";
import { ownAddress, state } from "../store.js";
import { hasUnstoredCodes } from "./qr-codes.js";

/** @param {HTMLInputElement} input */
const isEdited = (input) =>
  input.type === "checkbox"
    ? input.checked !== input.defaultChecked
    : input.value !== input.defaultValue;

const hasUnsavedWork = () =>
  state.busy !== "" ||
  hasUnstoredCodes() ||
  [...document.querySelectorAll("input")].some((input) => input.form && isEdited(input)) ||
  document.querySelector("form option:checked:not([selected])") !== null;

/** If the browser won't store the key, only the address can carry it over the reload. */
function putKeyInAddress() {
  const { id, key } = state.access;
  if (!key || keyOf(id) === key) return;
  history.replaceState(null, "", ownAddress("league", { ...addressParts(), key }));
}

export function mountLanguageSwitch() {
  const select = languageSwitch();
  /** @param {Event} event */
  function beforeSwitching(event) {
    const question = say("Change the language? What isn’t saved yet will be lost.");
    if (hasUnsavedWork() && !confirm(question)) {
      event.stopImmediatePropagation();
      select.value = LANGUAGE;
      return;
    }
    putKeyInAddress();
    history.replaceState({ rankBy: state.rankBy }, "");
  }
  select.addEventListener("change", beforeSwitching, { capture: true });
  document.querySelector(".masthead")?.append(select);
}
