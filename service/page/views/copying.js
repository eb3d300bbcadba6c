// A link, with a button that copies it.

import { say } from "../language.js";
import { button, el } from "./dom.js";

/** @type {(label: string, address: string, onCopy?: () => void) => HTMLElement[]} */
export function copyable(label, address, onCopy) {
  const link = el("input", { readonly: true, "aria-label": label });
  link.value = address;
  const copy = button(say("Copy link"), async () => {
    link.select();
    onCopy?.();
    try {
      await navigator.clipboard.writeText(address);
      copy.textContent = say("Copied ✓");
    } catch {
      // Browsers offer the clipboard on https only, and a club's own server may not have it.
      copy.textContent = document.execCommand("copy") ? say("Copied ✓") : say("Copy it by hand");
    }
  });
  return [link, copy];
}
