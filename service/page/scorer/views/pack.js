// The pack, laid out by suit. A played card leaves a gap, so that the other cards never move.

import { cardName, colourOf, inHandOrder, parts, rankLetter } from "../../components/cards.js";
import { button, el } from "../../components/dom.js";

const MAX_COLUMNS = 8;

/** @param {string} suit */
const pip = (suit) =>
  el(
    "svg",
    { class: `pip ${colourOf(suit)}`, "aria-hidden": "true" },
    el("use", { href: `#suit-${suit}` }),
  );

/** @param {string} code */
export function cardLabel(code) {
  const [rank, suit] = parts(code);
  const name = { role: "img", "aria-label": cardName(code), "data-card": code };
  return el(
    "span",
    { class: `index ${colourOf(suit)}`, ...name },
    rankLetter(rank),
    suit && pip(suit),
  );
}

/**
 * @param {string[]} pack
 * @param {string[]} left The cards that are left, with one entry for each copy.
 * @param {(card: string) => void} pick
 * @param {"gone" | "faded"} [played] How a card looks when no copy of it is left.
 */
export function packView(pack, left, pick, played = "gone") {
  const cards = inHandOrder([...new Set(pack)]);
  const suits = [...new Set(cards.map((card) => parts(card)[1]))];
  const rows = suits.map((suit) => cards.filter((card) => parts(card)[1] === suit));
  const longest = Math.max(...rows.map((row) => row.length));
  const columns = longest > MAX_COLUMNS ? Math.ceil(longest / 2) : longest;
  /** @param {string} card */
  function key(card) {
    const copies = left.filter((copy) => copy === card).length;
    return button(cardLabel(card), () => pick(card), {
      key: card,
      "aria-label": cardName(card),
      class: copies === 0 ? played : copies > 1 && "twice",
      disabled: copies === 0 && played === "gone",
    });
  }
  return el(
    "div.pack",
    { class: longest > columns && "folded", style: { "--across": Math.max(columns, 5) } },
    rows.map((row, i) => el("div", { class: `suit ${colourOf(suits[i])}` }, row.map(key))),
  );
}
