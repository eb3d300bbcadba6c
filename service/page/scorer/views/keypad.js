// The page's own keypad. A phone's keyboard would cover the totals, and may have no minus key.

import { say, sayIn } from "../../app/language.js";
import { button, el } from "../../components/dom.js";

/** @import { View } from "../../components/dom.js" */

const MAX_DIGITS = 7;

/**
 * @param {string} typed
 * @param {(typed: string) => void} onType
 * @param {(() => void) | null} finish Called by the Next key, which is disabled if this is null.
 * @param {boolean} hasMinus
 */
export function keypad(typed, onType, finish, hasMinus) {
  /** @type {(label: string, text: string, name?: string) => View} */
  const key = (label, text, name) => button(label, () => onType(text), { "aria-label": name });
  const hasRoom = typed.replace("-", "").length < MAX_DIGITS;
  /** @param {string} digits */
  const row = (digits) => [...digits].map((digit) => key(digit, hasRoom ? typed + digit : typed));
  const otherSign = typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
  return el(
    "div.keypad",
    [row("123"), row("456"), row("789")],
    hasMinus ? key("−", otherSign, say("Minus")) : el("span"),
    row("0"),
    key("⌫", typed.slice(0, -1), sayIn("the last digit", "Delete")),
    button(sayIn("go on to the next step", "Next"), () => finish?.(), {
      class: "primary",
      disabled: !finish,
    }),
  );
}
