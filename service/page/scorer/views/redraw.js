// Bring the screen up to date in place. An answer can come at any moment, and must not take a button
// from under a thumb, or the keys from a field.

import { el } from "../../views/dom.js";

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit"]);

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  // A button that says something else is another button.
  const label = node.matches("button") && (node.ariaLabel ?? node.textContent);
  return `${node.nodeName} ${node.getAttribute("data-key") ?? label}`;
}

/** @type {(old: Element, fresh: Element) => void} */
function patch(old, fresh) {
  if (old.hasAttribute("data-fixed") && fresh.hasAttribute("data-fixed")) return;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  }
  patchChildren(old, [...fresh.childNodes]);
}

/** @type {(parent: Element, children: Node[]) => void} */
function patchChildren(parent, children) {
  const spare = [...parent.childNodes];
  const pairs = children.map((fresh) => {
    const at = spare.findIndex((old) => identity(old) === identity(fresh));
    return [at < 0 ? fresh : spare.splice(at, 1)[0], fresh];
  });
  for (const old of spare) old.remove();
  for (const [at, [node, fresh]] of pairs.entries()) {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    if (node === fresh) continue;
    if (node instanceof Element && fresh instanceof Element) patch(node, fresh);
    else if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
  }
}

/** @type {(parent: Element, ...children: import("../../views/dom.js").Child[]) => void} */
export const redraw = (parent, ...children) =>
  patchChildren(parent, [...el("div", {}, children).childNodes]);
