// Builds small forms, whose values are read when they are submitted.

import { el } from "../../views/dom.js";
import { languageSwitch } from "../../views/languages.js";

/** @import { Attributes, Child } from "../../views/dom.js" */

const LIMIT = 1_000_000_000;

export const WHOLE_NUMBER = { type: "number", step: 1, min: -LIMIT, max: LIMIT };
export const NAME_INPUT = {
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
  const items = options.map(([value, text]) =>
    el("option", { value: String(value), selected: value === chosen }, text),
  );
  return el("label", { class: "field" }, el("span", {}, label), el("select", { name }, items));
}

/** @type {(legend: string, name: string, options: [string, Child][], chosen?: string) => HTMLElement} */
export function radios(legend, name, options, chosen) {
  const items = options.map(([value, text]) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, value, required: true, checked: value === chosen }),
      el("span", {}, text),
    ),
  );
  return el("fieldset", {}, el("legend", {}, legend), el("div", { class: "radios" }, items));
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

/** `data-fixed` stops a redraw from giving the switch a handler that reads another element. */
export const languageView = () =>
  el("span", { class: "switch", "data-fixed": true }, languageSwitch());
