// A question that must be answered before the work goes on.

import { say } from "../../language.js";
import { el } from "../../views/dom.js";

/**
 * @param {string} question
 * @param {import("../../views/dom.js").Child} advice
 * @param {Record<string, string>} choices Their labels. The empty one is also what Escape gives.
 * @param {string | false} [forTheRest] The label of a box that gives the same answer to more.
 * @returns {Promise<{ choice: string, isForAll: boolean }>}
 */
export function ask(question, advice, choices, forTheRest = false) {
  const forAll = el("input", { type: "checkbox" });
  const form = el(
    "form",
    { method: "dialog" },
    // It takes the focus, so that a stray Enter chooses nothing.
    el("h2", { id: "question", tabindex: -1, autofocus: true }, question),
    typeof advice === "string" ? el("p", {}, advice) : advice,
    forTheRest && el("label", { class: "tick" }, forAll, forTheRest),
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
export const ifSure = (question, advice, yes, action) => async () => {
  if ((await ask(question, advice, { yes, "": say("Cancel") })).choice) action();
};
