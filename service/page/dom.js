// Everything is built from nodes and never from markup, so a player's name is only ever text.

export const byId = (id) => document.getElementById(id);

const present = (value) => value !== null && value !== undefined && value !== false;
const nodes = (children) => children.flat(Infinity).filter(present);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (present(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...nodes(children));
  return node;
}

export const el = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const fill = (node, ...children) => node.replaceChildren(...nodes(children));

export const button = (label, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, label);

export const panel = (name, title, ...children) =>
  el("section", { class: `panel ${name}`, "aria-label": title }, el("h2", {}, title), children);

export const signed = (number) => String(number).replace("-", "−");

export const counted = (number, noun) =>
  `${signed(number)} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;

export function table(caption, header, body, footer) {
  const head = el("thead", {}, el("tr", {}, header.map((text) => el("th", { scope: "col" }, text))));
  const grid = el("table", {}, head, el("tbody", {}, body), footer && el("tfoot", {}, footer));
  return el("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": caption }, grid);
}

export function bringForward(node) {
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block: "start" });
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
