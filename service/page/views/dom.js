// DOM helpers. They build nodes and never parse markup, so a player's name is only ever text.

/**
 * @typedef {Node | string | number | false | null | undefined | { [index: number]: Child }} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | (() => void)>} Attributes
 */

// A run of Arabic or Hebrew is isolated, or it would reverse a number beside it.
const RIGHT_TO_LEFT = /([\p{sc=Arab}\p{sc=Hebr}](?: ?[\p{scx=Arab}\p{scx=Hebr}\u200c])*)/u;

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const node = document.getElementById(id);
  if (node instanceof (kind ?? HTMLElement)) return /** @type {Kind} */ (node);
  throw new TypeError(`The page has no such #${id}.`);
}

/** @param {unknown} value */
const isPresent = (value) => value !== null && value !== undefined && value !== false;

/** @type {(child: Child) => (Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  if (!isPresent(child)) return [];
  return String(child)
    .split(RIGHT_TO_LEFT)
    .filter(Boolean)
    .map((part) => {
      if (!RIGHT_TO_LEFT.test(part)) return part;
      return Object.assign(document.createElement("bdi"), { textContent: part });
    });
}

/** @type {(node: Element, ...children: Child[]) => void} */
export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of nodes(children)) node.append(child); // there may be too many to spread
}

/** @type {<Kind extends Element>(node: Kind, attributes: Attributes, children: Child) => Kind} */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(node, { [name]: () => void value() });
    else if (isPresent(value)) node.setAttribute(name, value === true ? "" : String(value));
  }
  fill(node, children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export const el = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(label: Child, onclick: () => void, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, label);

/** @type {(name: string, title: string, ...children: Child[]) => HTMLElement} */
export const panel = (name, title, ...children) =>
  el("section", { class: `panel ${name}`, "aria-label": title }, el("h2", {}, title), children);

/** @param {...Child} children */
export const hint = (...children) => el("p", { class: "hint" }, children);

/**
 * Scrolls to the node, and focuses it unless the user is typing in a field.
 * @param {Element | null} node
 */
export function reveal(node) {
  if (!(node instanceof HTMLElement)) return;
  node.tabIndex = -1;
  if (!document.activeElement?.matches("textarea, input")) node.focus({ preventScroll: true });
  node.scrollIntoView({ block: "start" });
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
