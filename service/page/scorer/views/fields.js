// The parts of a small form, which is read when it is sent.

import { el } from "../../views/dom.js";
import { languageSwitch } from "../../views/languages.js";

/** @import { Attributes, Child } from "../../views/dom.js" */

const MOST = 1_000_000_000;

export const WHOLE_NUMBER = { type: "number", step: 1, min: -MOST, max: MOST };
export const A_NAME = {
  maxlength: 80,
  autocomplete: "off",
  autocapitalize: "words",
  spellcheck: "false",
};

/** @type {(label: Child, attributes: Attributes) => HTMLElement} */
export const input = (label, attributes) =>
  el("label", { class: "field" }, el("span", {}, label), el("input", attributes));

/** @type {(label: Child, name: string, options: [unknown, Child][], chosen?: unknown) => HTMLElement} */
export function select(label, name, options, chosen) {
  const each = options.map(([value, words]) =>
    el("option", { value: String(value), selected: value === chosen }, words),
  );
  return el("label", { class: "field" }, el("span", {}, label), el("select", { name }, each));
}

/** @type {(legend: string, name: string, options: [string, Child][], chosen?: string) => HTMLElement} */
export function radios(legend, name, options, chosen) {
  const each = options.map(([value, words]) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, value, required: true, checked: value === chosen }),
      el("span", {}, words),
    ),
  );
  return el("fieldset", {}, el("legend", {}, legend), el("div", { class: "radios" }, each));
}

/** @param {string} id */
export function valuesIn(id) {
  const form = document.getElementById(id);
  return form instanceof HTMLFormElement ? new FormData(form) : new FormData();
}

/** @type {(id: string, label: string, send: (values: FormData) => void, ...fields: Child[]) => HTMLElement} */
export const form = (id, label, send, ...fields) =>
  el(
    "form",
    { id, onsubmit: () => send(valuesIn(id)) },
    fields,
    el("button", { class: "primary whole" }, label),
  );

/** It reads its own value, so a redraw must leave it the handler that it came with. */
export const switchView = () =>
  el("span", { class: "switch", "data-fixed": true }, languageSwitch());
