// A link, with a button that copies it.

import { button, el } from "./dom.js";

/** @type {(label: string, address: string, onCopy?: () => void) => HTMLElement[]} */
export function copyable(label, address, onCopy) {
  const link = el("input", { readonly: true, "aria-label": label });
  link.value = address;
  const copy = button("Copy link", async () => {
    link.select();
    onCopy?.();
    try {
      await navigator.clipboard.writeText(address);
      copy.textContent = "Copied ✓";
    } catch {
      // Browsers offer the clipboard on https only, and a club's own server may not have it.
      copy.textContent = document.execCommand("copy") ? "Copied ✓" : "Copy it by hand";
    }
  });
  return [link, copy];
}
