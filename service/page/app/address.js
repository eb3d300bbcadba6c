// Moves between the pages without a reload, and keeps the Back button from losing work.

import { hasEditedForm } from "../components/fields.js";
import { stopJob } from "./jobs.js";
import { NETWORK_ADDRESS } from "./language.js";
import { closePopups, unlessEdited } from "./popups.js";
import { change, state, watch } from "./store.js";

/** @typedef {Record<string, string | number | null | undefined>} AddressParts */

/** @type {Record<string, string | undefined>} */
const PAGE_NAMES = { "": "check", score: "score", league: "league", paper: "paper" };

/** @type {string | null} The previous history entry's address, if `catchBack` added this entry. */
let backAddress = null;
let shownAddress = ""; // what the address bar showed before Back was pressed

/** What the Back button deals with before it leaves the page, in order. A page may add to it. */
export const closedByBack = [
  { isOpen: () => state.popups.length > 0, close: closePopups },
  { isOpen: hasEditedForm, close: () => void unlessEdited(() => history.back()) },
];

/** @param {string} href */
const pageAt = (href) => PAGE_NAMES[new URL(href).pathname.replace(/.*\//, "")];

/**
 * Puts the parts after the #, which browsers don't send, so that no server logs an id or a key.
 * @type {(page: string, parts?: AddressParts) => string}
 */
export function addressOf(page, parts = {}) {
  const entries = Object.entries(parts).filter(([, value]) => value);
  const fragment = String(new URLSearchParams(entries.map(([name, value]) => [name, `${value}`])));
  return new URL(page + (fragment && `#${fragment}`), location.href).href;
}

const IS_LOCAL = ["127.0.0.1", "localhost", "[::1]", "0.0.0.0"].includes(location.hostname);
export const IS_REACHABLE = !IS_LOCAL || NETWORK_ADDRESS !== null;

/**
 * Like `addressOf`, but for other devices, which can't reach this computer as localhost.
 * @type {typeof addressOf}
 */
export const sharedAddress = (page, parts) =>
  addressOf(IS_LOCAL && NETWORK_ADDRESS ? NETWORK_ADDRESS + page : page, parts);

/**
 * Like `addressOf`, but keeps any ?lang=. Use it for navigation, and not for links to share.
 * @type {typeof addressOf}
 */
export const ownAddress = (page, parts) => addressOf(page + location.search, parts);

/** @returns {Record<string, string | undefined>} */
export function addressParts() {
  const parts = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  // A link in a message is often clicked along with the full stop or the bracket after it.
  for (const name of ["v", "id", "league", "key", "owner"].filter((field) => field in parts)) {
    parts[name] = /^\w*/.exec(parts[name])?.[0] ?? "";
  }
  return parts;
}

/** @param {string} href Changes what the address bar shows, and not the screen. */
export function replaceAddress(href) {
  history.replaceState(history.state, "", href);
  shownAddress = location.href;
}

function arrive() {
  backAddress = history.state?.backAddress ?? null;
  shownAddress = location.href;
  stopJob();
  closePopups();
  change({ visit: { page: pageAt(location.href) ?? "check" }, message: "" });
}

/** @param {string} href */
export function go(href) {
  history[backAddress || href === location.href ? "replaceState" : "pushState"](null, "", href);
  arrive();
  scrollTo(0, 0);
}

/** While anything in `closedByBack` is open, adds a history entry so that Back stays on the page. */
function catchBack() {
  if (backAddress || !closedByBack.some(({ isOpen }) => isOpen())) return;
  history.pushState({ backAddress: location.href }, "");
  backAddress = location.href;
}

function onPopState() {
  if (backAddress !== location.href) return arrive();
  backAddress = null;
  replaceAddress(shownAddress); // the address may have changed since `catchBack` added its entry
  // Closing a popup by a button leaves its entry in the history, so Back must skip that entry.
  const topmost = closedByBack.find(({ isOpen }) => isOpen());
  return topmost ? topmost.close() : history.back();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.origin !== location.origin || link.download || !pageAt(link.href)) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  unlessEdited(() => go(link.href));
}

export function startAddresses() {
  addEventListener("popstate", onPopState);
  addEventListener("click", onClick);
  arrive();
  watch(() => [closedByBack.filter(({ isOpen }) => isOpen()).length], catchBack);
  addEventListener("input", catchBack); // typing in a form doesn't change the state
}
