// A link, with a button that copies it.

import { say } from "../app/language.js";
import { change } from "../app/store.js";
import { el } from "./dom.js";

/** @import { View } from "./dom.js" */

/** @type {Map<string, string>} What has become of copying each address. */
const outcomes = new Map();

/** @type {(label: string, address: string, onCopy?: () => void) => View} */
export function copyable(label, address, onCopy) {
  /** @param {{ currentTarget: Element }} event */
  async function copy({ currentTarget }) {
    currentTarget.parentElement?.querySelector("input")?.select();
    onCopy?.();
    // Browsers offer the clipboard on https only, and a club's own server may not have it.
    const copying = navigator.clipboard?.writeText(address).then(() => true);
    const isCopied =
      (copying && (await copying.catch(() => false))) || document.execCommand("copy");
    outcomes.clear();
    outcomes.set(address, isCopied ? say("Copied ✓") : say("Copy it by hand"));
    change();
  }
  return el(
    "div.share",
    el("input", { readonly: true, "aria-label": label, value: address }),
    el("button", { type: "button", onclick: copy }, outcomes.get(address) ?? say("Copy link")),
  );
}
