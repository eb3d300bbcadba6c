// The pack, laid out by suit. A card that is gone leaves a gap, so that the rest never move.

import { cardName, colourOf, inHandOrder, parts } from "../../views/cards.js";
import { button, el, svg } from "../../views/dom.js";

const MOST_ACROSS = 8;

/** @param {string} suit */
const pip = (suit) =>
  svg(
    "svg",
    { class: `pip ${colourOf(suit)}`, "aria-hidden": "true" },
    svg("use", { href: `#suit-${suit}` }),
  );

/** @param {string} code */
export function index(code) {
  const [rank, suit] = parts(code);
  const name = { role: "img", "aria-label": cardName(code), "data-card": code };
  return el("span", { class: `index ${colourOf(suit)}`, ...name }, rank, suit && pip(suit));
}

/**
 * @param {string[]} pack
 * @param {string[]} left With a card once for each copy.
 * @param {(card: string) => void} pick
 * @param {"gone" | "faded"} [played] How a card looks when none of it is left.
 */
export function packView(pack, left, pick, played = "gone") {
  const cards = inHandOrder([...new Set(pack)]);
  const suits = [...new Set(cards.map((card) => parts(card)[1]))];
  const rows = suits.map((suit) => cards.filter((card) => parts(card)[1] === suit));
  const longest = Math.max(...rows.map((row) => row.length));
  const across = longest > MOST_ACROSS ? Math.ceil(longest / 2) : longest;
  /** @param {string} card */
  function key(card) {
    const copies = left.filter((one) => one === card).length;
    return button(index(card), () => pick(card), {
      "aria-label": cardName(card),
      class: copies === 0 ? played : copies > 1 && "twice",
      disabled: copies === 0 && played === "gone",
    });
  }
  const shape = `across-${Math.max(across, 5)} ${longest > across ? "folded" : ""}`;
  return el(
    "div",
    { class: `pack ${shape}` },
    rows.map((row, at) => el("div", { class: `suit ${colourOf(suits[at])}` }, row.map(key))),
  );
}
