// Describes the screen as nodes, which Preact keeps the document in step with. Nothing here parses
// markup, so a player's name is only ever text.

import { say } from "../app/language.js";
import { areSame, state, watch } from "../app/store.js";
import { h, isValidElement, render } from "../vendor/preact.js";

/** @import { Kind } from "../files/spelling.js" */

/**
 * @typedef {import("preact").VNode<any>} View
 * @typedef {View | string | number | false | null | undefined | { [index: number]: Child }} Child
 * @typedef {Record<string, unknown>} Attributes
 */

// A run of Arabic or Hebrew is isolated, or it would reverse a number beside it.
const RIGHT_TO_LEFT = /([\p{sc=Arab}\p{sc=Hebr}](?: ?[\p{scx=Arab}\p{scx=Hebr}\u200c])*)/u;

/** @type {(child: any) => any} */
function isolated(child) {
  if (Array.isArray(child)) return child.map(isolated);
  if (typeof child !== "string" || !RIGHT_TO_LEFT.test(child)) return child;
  return child.split(RIGHT_TO_LEFT).map((part, index) => (index % 2 ? h("bdi", {}, part) : part));
}

/**
 * Describes an element, as in el("p.hint", "Text") or el("a", { href }, "Text"). An attribute that
 * is false is left out. Elements with another `key` are never reused for each other.
 * @type {(tagAndClasses: string, ...parts: (Attributes | Child)[]) => View}
 */
export function el(tagAndClasses, ...parts) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const hasAttributes = parts[0]?.constructor === Object && !isValidElement(parts[0]);
  const attributes = { .../** @type {Attributes} */ (hasAttributes ? parts.shift() : {}) };
  attributes["class"] = [...classes, attributes["class"]].filter(Boolean).join(" ") || null;
  for (const name in attributes) {
    if (attributes[name] === false && name !== "checked" && name !== "spellcheck")
      attributes[name] = null;
  }
  return h(tag, attributes, ...parts.map(isolated));
}

/** @type {(label: Child, action: () => unknown, attributes?: Attributes) => View} */
export const button = (label, action, attributes) =>
  el("button", { type: "button", onclick: () => void action(), ...attributes }, label);

/** @type {(label: Child, action: () => unknown) => View} */
export const primary = (label, action) => button(label, action, { class: "primary" });

/** @type {(label: Child, href: string, attributes?: Attributes) => View} */
export const link = (label, href, attributes) => el("a", { href, ...attributes }, label);

/** @type {(name: string, title: string, ...children: Child[]) => View} */
export const panel = (name, title, ...children) =>
  el("section.panel", { class: name, "aria-label": title }, el("h2", title), children);

/** @param {...Child} children */
export const hint = (...children) => el("p.hint", children);

/** @param {...Child} children */
export const actions = (...children) => el("div.actions", children);

export const printButton = () => button(say("Print"), () => window.print());

/**
 * Draws again only if an argument has changed. This is for views that may be very large.
 * @template {unknown[]} Arguments
 * @param {(...parts: Arguments) => Child} draw
 * @returns {(...parts: Arguments) => Child}
 */
export function memo(draw) {
  /** @type {{ parts: unknown[], view: Child } | undefined} */
  let last;
  return (...parts) => {
    if (!last || !areSame(last.parts, parts)) last = { parts, view: draw(...parts) };
    return last.view;
  };
}

/** @type {(() => void)[]} */
const effects = [];

/** @param {() => void} effect Called once, when the screen next shows the state. */
export const afterDraw = (effect) => void effects.push(effect);

/**
 * Draws once after any run of changes. Returns a function that draws at once.
 * @param {() => Child} view
 */
export function drawOnChange(view) {
  let isDue = false;
  function draw() {
    isDue = false;
    render(/** @type {View} */ (view()), byId("app"));
    for (const effect of effects.splice(0)) effect();
  }
  function schedule() {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  }
  watch(() => [state], schedule);
  return draw;
}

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

/**
 * Scrolls to an element once it is drawn, and focuses it unless the user is typing in a field.
 * @param {string} selector
 */
export const reveal = (selector) =>
  afterDraw(() => {
    const node = document.querySelector(selector);
    if (!(node instanceof HTMLElement)) return;
    node.tabIndex = -1;
    if (!document.activeElement?.matches("textarea, input")) node.focus({ preventScroll: true });
    node.scrollIntoView({ block: "start" });
  });

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
