// What several of the league's screens have.

import { chosenIn, readFiles } from "../../files/reading.js";
import { say } from "../../language.js";
import { button, el, hint } from "../../views/dom.js";
import { named } from "../../views/words.js";
import { addFiles } from "../actions/adding.js";
import { change, linkTo, ownAddress, state } from "../store.js";

/** @import { Attributes, Child } from "../../views/dom.js" */

const AT_FIRST = 50;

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
    options.map(([value, words]) => el("option", { value, selected: value === chosen }, words)),
  );

/** @type {(label: string, send: (given: (name: string) => string) => void, ...fields: Child[]) => HTMLElement} */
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
 * Its field is made anew at each press, so that drawing the page again can't lose the choice.
 * @type {(label: string, kinds: Attributes, take: (files: File[]) => void, look?: Attributes) => HTMLElement}
 */
export const chooser = (label, kinds, take, look) =>
  button(
    label,
    () => {
      document.getElementById("chosen")?.remove();
      const input = document.body.appendChild(
        el("input", { id: "chosen", type: "file", hidden: true, ...kinds }),
      );
      input.onchange = () => input.files?.length && take([...input.files]);
      input.click();
    },
    look,
  );

export const addButtons = () => [
  chooser(say("Add files…"), { multiple: true }, (files) => addFiles(readFiles(files)), {
    class: "primary",
  }),
  chooser(say("Add a folder…"), { webkitdirectory: true }, (files) =>
    addFiles(readFiles(chosenIn(files))),
  ),
];

/**
 * The first of a long list, and a button for the rest.
 * @template Item
 * @param {Item[]} items
 * @param {(some: Item[]) => Child} draw
 */
export const atFirst = (items, draw) => [
  draw(state.showsAll ? items : items.slice(0, AT_FIRST)),
  !state.showsAll &&
    items.length > AT_FIRST &&
    actions(
      button(say("Show all {count}", { count: items.length }), () => change({ showsAll: true })),
    ),
];

/** @param {{ player: string, id?: string }} who */
export const playerLink = ({ player, id }) =>
  el("a", { href: linkTo("player", id ?? player) }, named(player));

/** @type {(name: string | undefined, number?: number, mend?: boolean) => string} */
export const rulingLink = (name, number, mend) =>
  ownAddress("./", { league: state.door.id, match: name, number, mend: mend ? "yes" : null });

/** @type {(kind: string, title: Child, ...more: Child[]) => HTMLElement} */
export const item = (kind, title, ...more) =>
  el("li", { class: `finding ${kind}` }, el("p", { class: "kind file" }, title), more);
