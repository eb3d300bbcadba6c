// Form fields, links and lists that several of the league's views use.

import { folderFiles, readFiles } from "../../files/reading.js";
import { say } from "../../language.js";
import { button, el, hint } from "../../views/dom.js";
import { named } from "../../views/words.js";
import { addFiles } from "../actions/adding.js";
import { change, linkTo, ownAddress, state } from "../store.js";

/** @import { Attributes, Child } from "../../views/dom.js" */

const MOST_SHOWN = 50;

/** @type {(label: string, control: HTMLElement, about?: string) => Child} */
export const field = (label, control, about) => [
  el("label", { class: "entry" }, el("span", {}, label), control),
  about && hint(about),
];

/** @type {(name: string, options: [string, string][], chosen: string) => HTMLElement} */
export const select = (name, options, chosen) =>
  el(
    "select",
    { name, required: true },
    options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );

/** @type {(label: string, send: (value: (name: string) => string) => void, ...fields: Child[]) => HTMLElement} */
export function form(label, send, ...fields) {
  const node = el("form", {}, fields, actions(el("button", { class: "primary" }, label)));
  node.onsubmit = (event) => {
    event.preventDefault();
    const values = new FormData(node);
    send((name) => String(values.get(name) ?? "").trim());
  };
  return node;
}

/** @param {...Child} children */
export const actions = (...children) => el("div", { class: "actions" }, children);

/**
 * A button that picks files. Its input lies outside the view, so a redraw can't lose the choice.
 * @type {(label: string, attributes: Attributes, onChoose: (files: File[]) => void, style?: Attributes) => HTMLElement}
 */
export const chooser = (label, attributes, onChoose, style) =>
  button(
    label,
    () => {
      document.getElementById("chosen")?.remove();
      const input = document.body.appendChild(
        el("input", { id: "chosen", type: "file", hidden: true, ...attributes }),
      );
      input.onchange = () => input.files?.length && onChoose([...input.files]);
      input.click();
    },
    style,
  );

export const addButtons = () => [
  chooser(say("Add files…"), { multiple: true }, (files) => addFiles(readFiles(files)), {
    class: "primary",
  }),
  chooser(say("Add a folder…"), { webkitdirectory: true }, (files) =>
    addFiles(readFiles(folderFiles(files))),
  ),
];

/**
 * Draws the start of a long list, with a button that shows the rest.
 * @type {<Item>(items: Item[], draw: (visible: Item[]) => Child) => Child}
 */
export const truncated = (items, draw) => [
  draw(state.showsAll ? items : items.slice(0, MOST_SHOWN)),
  !state.showsAll &&
    items.length > MOST_SHOWN &&
    actions(
      button(say("Show all {count}", { count: items.length }), () => change({ showsAll: true })),
    ),
];

/** @param {{ player: string, id?: string }} who */
export const playerLink = ({ player, id }) =>
  el("a", { href: linkTo("player", id ?? player) }, named(player));

/** @type {(name: string | undefined, number?: number, toFix?: boolean) => string} */
export const rulingLink = (name, number, toFix) =>
  ownAddress("./", { league: state.access.id, match: name, number, mend: toFix ? "yes" : null });

/** @type {(kind: string, title: Child, ...children: Child[]) => HTMLElement} */
export const item = (kind, title, ...children) =>
  el("li", { class: `finding ${kind}` }, el("p", { class: "kind file" }, title), children);
