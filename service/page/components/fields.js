// Forms and their fields. A field keeps what the user types, whatever is drawn meanwhile.

import { change } from "../app/store.js";
import { el, hint } from "./dom.js";

/** @import { Attributes, Child, View } from "./dom.js" */

/** @typedef {[value: unknown, label: Child][]} Choices */

export const WHOLE_NUMBER = { type: "number", step: 1, min: -1e9, max: 1e9 };
export const NAME_INPUT = {
  maxlength: 80,
  autocomplete: "off",
  autocapitalize: "words",
  spellcheck: false,
};

/**
 * Makes a handler for a field whose value is in the state.
 * @type {(action: (value: string) => void) => (event: { target: HTMLInputElement }) => void}
 */
export const withValue = (action) => (event) => {
  action(event.target.value);
  change(); // puts the old value back if the action has kept it
};

/** @type {(label: Child, control: View, about?: Child) => Child} */
export const field = (label, control, about) => [
  el("label.field", el("span", label), control),
  about && hint(about),
];

/** @type {(label: Child, attributes: Attributes, about?: Child) => Child} */
export const input = (label, attributes, about) => field(label, el("input", attributes), about);

/** @type {(attributes: Attributes, choices: Choices, chosen?: unknown) => View} */
export function dropDown(attributes, choices, chosen) {
  const items = choices.map(([value, text]) =>
    el("option", { key: `${value}`, value: `${value}`, defaultSelected: value === chosen }, text),
  );
  return el("select", attributes, items);
}

/** @type {(label: Child, name: string, choices: Choices, chosen?: unknown) => Child} */
export const select = (label, name, choices, chosen) =>
  field(label, dropDown({ name }, choices, chosen));

/** @type {(label: Child, attributes: Attributes) => View} */
export const tickBox = (label, attributes) =>
  el("label.tick", el("input", { type: "checkbox", ...attributes }), label);

/** @type {(legend: string, name: string, choices: Choices, chosen?: string) => View} */
export function radios(legend, name, choices, chosen) {
  const items = choices.map(([value, text]) => {
    const radio = { type: "radio", name, value, required: true, defaultChecked: value === chosen };
    return el("label", el("input", radio), el("span", text));
  });
  return el("fieldset", el("legend", legend), el("div.radios", items));
}

/** @type {(id: string, values: string[]) => View} */
export function suggestions(id, values) {
  const options = values.map((value) => el("option", { value }));
  return el("datalist", { id }, options);
}

/** @type {(values: FormData, name: string) => string} */
export const textOf = (values, name) => String(values.get(name) ?? "").trim();

export const hasEditedForm = () => document.querySelector("form[data-edited]") !== null;

export function forgetFormEdits() {
  for (const element of document.forms) element.removeAttribute("data-edited");
  change(); // so that the Back button's watcher sees that no form is edited
}

/** @type {(label: string, send: (values: FormData) => void, ...fields: Child[]) => View} */
export function form(label, send, ...fields) {
  /** @param {Event & { currentTarget: HTMLFormElement }} event */
  function onEvent(event) {
    event.currentTarget.toggleAttribute("data-edited", event.type === "input");
    if (event.type !== "submit") return;
    event.preventDefault();
    send(new FormData(event.currentTarget));
  }
  return el("form", { oninput: onEvent, onsubmit: onEvent }, fields, el("button.primary", label));
}

/**
 * Opens the browser's file picker. Its input lies outside the app, so no redraw can lose it.
 * @type {(settings: Partial<HTMLInputElement>, onChoose: (files: File[]) => void) => void}
 */
export function chooseFiles(settings, onChoose) {
  document.getElementById("files")?.remove();
  const picker = document.body.appendChild(document.createElement("input"));
  Object.assign(picker, { id: "files", type: "file", hidden: true, ...settings });
  // Some browsers have only the attribute, and not the property.
  if (settings.capture) picker.setAttribute("capture", settings.capture);
  picker.onchange = () => picker.files?.length && onChoose([...picker.files]);
  picker.click();
}
