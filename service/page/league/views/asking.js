// Asks the user a question in a modal dialog.

import { say } from "../../language.js";
import { el } from "../../views/dom.js";

/**
 * @param {string} question
 * @param {import("../../views/dom.js").Child} advice
 * @param {Record<string, string>} choices Button labels by value. Escape chooses the value "".
 * @param {string | false} [forAllLabel] Labels a checkbox that also answers later questions.
 * @returns {Promise<{ choice: string, isForAll: boolean }>}
 */
export function ask(question, advice, choices, forAllLabel = false) {
  const forAll = el("input", { type: "checkbox" });
  const form = el(
    "form",
    { method: "dialog" },
    // The heading takes the focus, so that a stray Enter chooses nothing.
    el("h2", { id: "question", tabindex: -1, autofocus: true }, question),
    typeof advice === "string" ? el("p", {}, advice) : advice,
    forAllLabel && el("label", { class: "tick" }, forAll, forAllLabel),
    el(
      "div",
      { class: "actions" },
      Object.entries(choices).map(([value, label]) => el("button", { value }, label)),
    ),
  );
  const dialog = document.body.appendChild(el("dialog", { "aria-labelledby": "question" }, form));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve({ choice: dialog.returnValue, isForAll: forAll.checked });
    };
  });
}

/** @type {(question: string, advice: string, yes: string, action: () => void) => () => void} */
export const confirmThen = (question, advice, yes, action) => async () => {
  if ((await ask(question, advice, { yes, "": say("Cancel") })).choice) action();
};
