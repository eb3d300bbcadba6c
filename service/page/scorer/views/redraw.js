// Updates the DOM in place. A verdict can arrive at any time, and redrawing must not replace a
// button that is being tapped, or take the focus from a field.

import { el } from "../../views/dom.js";

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit"]);

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  // A button with a different label counts as a different button.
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
  const unmatched = [...parent.childNodes];
  const pairs = children.map((fresh) => {
    const i = unmatched.findIndex((old) => identity(old) === identity(fresh));
    return [i < 0 ? fresh : unmatched.splice(i, 1)[0], fresh];
  });
  for (const old of unmatched) old.remove();
  for (const [i, [node, fresh]] of pairs.entries()) {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
    if (node === fresh) continue;
    if (node instanceof Element && fresh instanceof Element) patch(node, fresh);
    else if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
  }
}

/** @type {(parent: Element, ...children: import("../../views/dom.js").Child[]) => void} */
export const redraw = (parent, ...children) =>
  patchChildren(parent, [...el("div", {}, children).childNodes]);
