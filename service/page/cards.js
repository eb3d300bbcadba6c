// Playing cards, drawn from their codes.

import { el, svg } from "./dom.js";

const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SPOKEN = { A: "ace", K: "king", Q: "queen", J: "jack" };

// The heights of the pips in the two side columns, and in the middle one.
const PIPS = {
  2: [[], [36, 104]],
  3: [[], [36, 70, 104]],
  4: [[36, 104], []],
  5: [[36, 104], [70]],
  6: [[36, 70, 104], []],
  7: [[36, 70, 104], [53]],
  8: [[36, 70, 104], [53, 87]],
  9: [[34, 58, 82, 106], [70]],
  10: [[34, 58, 82, 106], [46, 94]],
};

const parts = (code) => [code.slice(0, -1), code.slice(-1)];

export const face = (code) => code.slice(0, -1) + SYMBOLS[code.slice(-1)];
export const suitName = (letter) => `${SYMBOLS[letter]} ${SUITS[letter]}`;

export function inHandOrder(codes) {
  const place = ([rank, suit]) => "SHCD".indexOf(suit) * 13 - RANKS.indexOf(rank);
  return [...codes].sort((a, b) => place(parts(a)) - place(parts(b)));
}

function emblem(name, x, y, size, upsideDown = false) {
  return svg("use", {
    href: `#${name}`,
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
    transform: upsideDown && `rotate(180 ${x} ${y})`,
  });
}

function middle(rank, suit) {
  const pip = (x, y, size = 15) => emblem(`suit-${suit}`, x, y, size, y > 70);
  if (rank === "A") return pip(50, 70, 42);
  if (!PIPS[rank]) {
    return [
      svg("rect", { class: "court", x: 32, y: 28, width: 36, height: 84, rx: 3 }),
      [44, 96].map((y) => svg("g", { class: "crown" }, emblem(`court-${rank}`, 50, y, 26, y > 70))),
      pip(50, 70, 19),
    ];
  }
  const [sides, centre] = PIPS[rank];
  return [sides.map((y) => [pip(39, y), pip(61, y)]), centre.map((y) => pip(50, y))];
}

function unknown(mark = "") {
  const drawing = svg("svg", { viewBox: "0 0 100 140" }, svg("text", { x: 17, y: 32 }, "?"), svg("text", { class: "query", x: 50, y: 96 }, "?"));
  return el("span", { class: `card black ${mark}`, "data-card": "?", role: "img", "aria-label": "a card that nobody remembers" }, drawing);
}

/** `mark` is "illegal", "doubtful", "legal" or "returned": a badge as well as a colour. */
export function card(code, mark) {
  if (code === "?") return unknown(mark);
  const [rank, suit] = parts(code);
  const corner = (turn) =>
    svg(
      "g",
      { transform: `rotate(${turn} 50 70)` },
      svg("text", { x: 17, y: 32, textLength: rank === "10" && 27, lengthAdjust: "spacingAndGlyphs" }, rank),
      emblem(`suit-${suit}`, 17, 49, 23),
    );
  const drawing = svg("svg", { viewBox: "0 0 100 140" }, corner(0), corner(180), middle(rank, suit));
  return el(
    "span",
    {
      class: `card ${"HD".includes(suit) ? "red" : "black"} ${mark ?? ""}`,
      "data-card": code,
      role: "img",
      "aria-label": `${SPOKEN[rank] ?? rank} of ${SUITS[suit]}${mark ? `, ${mark}` : ""}`,
    },
    drawing,
  );
}

export const back = () => el("span", { class: "card back", role: "img", "aria-label": "unknown card" });
