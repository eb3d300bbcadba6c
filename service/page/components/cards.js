// Draws playing cards. The corner is a separate picture, which is shown alone where room is short.

import { say, sayIn } from "../app/language.js";
import { el } from "./dom.js";
import { COMMA } from "./words.js";

/** @import { Child, View } from "./dom.js" */

/** @typedef {"illegal" | "doubtful" | "legal" | "returned" | "taken" | "needed"} Mark */

/** @type {Record<string, string>} */
const SUITS = {
  S: sayIn("suit", "spades"),
  H: sayIn("suit", "hearts"),
  D: sayIn("suit", "diamonds"),
  C: sayIn("suit", "clubs"),
};
/** @type {Record<string, string>} */
const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
/** @type {Record<string, string | undefined>} */
const RANK_NAMES = {
  A: sayIn("rank", "ace"),
  K: sayIn("rank", "king"),
  Q: sayIn("rank", "queen"),
  J: sayIn("rank", "jack"),
};
/** @type {Record<string, string | undefined>} */
const LETTERS = {
  // Translators: the letters of the ace, king, queen and jack, as printed on your country's cards.
  A: sayIn("on a card", "A"),
  K: sayIn("on a card", "K"),
  Q: sayIn("on a card", "Q"),
  J: sayIn("on a card", "J"),
};
/** @type {Record<Mark, string>} */
const MARKS = {
  illegal: sayIn("read aloud after a card’s name", "illegal"),
  doubtful: sayIn("read aloud after a card’s name", "doubtful"),
  legal: sayIn("read aloud after a card’s name", "legal"),
  returned: sayIn("read aloud after a card’s name", "returned"),
  taken: sayIn("read aloud after a card’s name", "taken"),
  needed: sayIn("read aloud after a card’s name", "needed"),
};
export const UNKNOWN = "?";

// The y positions of the pips in the two side columns, and in the middle column.
/** @type {Record<string, number[][] | undefined>} */
const PIPS = {
  2: [[], [36, 104]],
  3: [[], [36, 70, 104]],
  4: [[36, 104], []],
  5: [[36, 104], [70]],
  6: [[36, 70, 104], []],
  7: [[36, 70, 104], [53]],
  8: [
    [36, 70, 104],
    [53, 87],
  ],
  9: [[34, 58, 82, 106], [70]],
  10: [
    [34, 58, 82, 106],
    [46, 94],
  ],
};

/** @param {string} code */
export const parts = (code) =>
  code === UNKNOWN ? [code, ""] : [code.slice(0, -1), code.slice(-1)];

/** @param {string} rank */
export const rankLetter = (rank) => LETTERS[rank] ?? rank;

/** @param {string} code */
export const face = (code) => rankLetter(parts(code)[0]) + (SYMBOLS[parts(code)[1]] ?? "");

/** @param {string} letter */
export const suitName = (letter) =>
  letter === "none" ? say("no trumps") : `${SYMBOLS[letter]} ${SUITS[letter]}`;

/** @param {string} code */
export function cardName(code) {
  const [rank, suit] = parts(code);
  if (!suit) return say("a card that nobody remembers");
  // Translators: a card's name, read aloud: "queen of spades", "7 of hearts".
  return say("{rank} of {suit}", { rank: RANK_NAMES[rank] ?? rank, suit: SUITS[suit] });
}

/** @param {string} suit */
export const colourOf = (suit) => (suit === "H" || suit === "D" ? "red" : "black");

/** @param {string[]} codes */
export function inHandOrder(codes) {
  /** @param {string[]} parts */
  const order = ([rank, suit]) => "SHCD".indexOf(suit) * 13 - RANKS.indexOf(rank);
  return [...codes].sort((a, b) => order(parts(a)) - order(parts(b)));
}

/** @type {(name: string, x: number, y: number, size: number) => View} */
const emblem = (name, x, y, size) =>
  el("use", {
    href: `#${name}`,
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
    // The lower half of a card is upside down.
    transform: y > 70 && `rotate(180 ${x} ${y})`,
  });

/** @type {(rank: string, suit: string) => Child} */
function middle(rank, suit) {
  /** @type {(x: number, y: number, size?: number) => View} */
  const pip = (x, y, size = 15) => emblem(`suit-${suit}`, x, y, size);
  if (rank === UNKNOWN) return el("text.query", { x: 54, y: 96 }, rank);
  if (rank === "A") return pip(50, 70, 40);
  const [sides, centre] = PIPS[rank] ?? [];
  if (sides) return [sides.map((y) => [pip(39, y), pip(61, y)]), centre.map((y) => pip(50, y))];
  return [
    el("rect.court", { x: 33, y: 28, width: 34, height: 84, rx: 3 }),
    [44, 96].map((y) => el("g.crown", emblem(`court-${rank}`, 50, y, 26))),
    pip(50, 70, 19),
  ];
}

/** @type {(code: string, mark?: Mark) => View} */
export function card(code, mark) {
  const [rank, suit] = parts(code);
  const narrowTen = rank === "10" && { textLength: 27, lengthAdjust: "spacingAndGlyphs" };
  const corner = () => [
    el("text", { x: 15, y: 27, ...narrowTen }, rankLetter(rank)),
    suit !== "" && emblem(`suit-${suit}`, 15, 44, 23),
  ];
  const lowerCorner = el("g", { transform: "rotate(180 49 69)" }, corner());
  const name = mark ? cardName(code) + COMMA + MARKS[mark] : cardName(code);
  return el(
    `span.card.${colourOf(suit)}`,
    { class: mark, "data-card": code, role: "img", "aria-label": name },
    el("svg.art", { viewBox: "0 0 100 140" }, middle(rank, suit), lowerCorner),
    el("svg.corner", { viewBox: "0 0 30 57" }, corner()),
  );
}

export const back = () => el("span.card.back", { role: "img", "aria-label": say("unknown card") });

/**
 * Placeholders for absent cards, so that nothing moves when the cards appear.
 * @param {number} count
 */
export const gaps = (count) => Array.from({ length: count }, () => el("span.card-gap"));
