// Keys for a number, of the page's own, as a phone's would cover the totals and may have no minus.

import { say, sayIn } from "../../language.js";
import { button, el } from "../../views/dom.js";

const MOST_DIGITS = 7;

/**
 * Its number, if it is one yet.
 * @param {string} [typed]
 */
export const numberIn = (typed = "") => (/\d/.test(typed) ? Number(typed) || 0 : undefined);

/**
 * @param {string} typed
 * @param {(typed: string) => void} type
 * @param {(() => void) | null} finish
 * @param {boolean} hasMinus
 */
export function keypad(typed, type, finish, hasMinus) {
  /** @type {(label: string, then: string, name?: string) => HTMLElement} */
  const key = (label, then, name) => button(label, () => type(then), { "aria-label": name });
  const room = typed.replace("-", "").length < MOST_DIGITS;
  /** @param {string} digits */
  const row = (digits) => [...digits].map((digit) => key(digit, room ? typed + digit : typed));
  const otherSign = typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
  return el(
    "div",
    { class: "keypad" },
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
