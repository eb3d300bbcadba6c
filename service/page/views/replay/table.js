// Draws the card table at one moment. Its size is fixed for a hand, so the buttons stay put.
// The style sheet seats the players round the table if there is room, or else gives each a line.

import { say, sayIn, sayPlural } from "../../language.js";
import { back, card, gaps, inHandOrder } from "../cards.js";
import { roleOf } from "../contract.js";
import { el } from "../dom.js";
import { COMMA, named, signed } from "../words.js";

/**
 * @import { Step } from "#api"
 * @import { Mark } from "../cards.js"
 * @import { Exhibit, Replayed } from "./moments.js"
 * @import { OnTable, Position, Seat } from "./position.js"
 * @typedef {{ position: Position, step: Step | undefined, exhibits: Exhibit[] }} Moment
 */

/** @type {Record<number, string[] | undefined>} Seat classes in order of play, by seat count. */
const SEATING = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "left low", "left high", "right high", "right low"],
  6: ["bottom", "left low", "left high", "top", "right high", "right low"],
};
const CARDS_PER_LINE = 14;
const MOST_HELD_ROUND_THE_TABLE = 13;
const MAX_UNCROWDED_LINES = 6;

/** @type {(code: string, moment: Moment, ...marks: Mark[]) => Mark | undefined} */
const markOf = (code, { exhibits }, ...marks) =>
  exhibits.find(({ codes, mark }) => mark && marks.includes(mark) && codes.includes(code))?.mark;

/** @type {(laid: OnTable, moment: Moment) => HTMLElement} */
function onTable(laid, moment) {
  if (laid.isTaken) return card(laid.code, moment.step?.action === "return" ? "returned" : "taken");
  const { middle } = moment.position;
  // With two packs a trick may have a card twice, and only the later copy was just played.
  const isLast = laid === middle.findLast(({ code }) => code === laid.code);
  const mark = isLast ? markOf(laid.code, moment, "illegal", "doubtful", "needed") : undefined;
  return card(laid.code, mark);
}

/** @type {(points: number, unit: string) => string} */
function inUnits(points, unit) {
  const values = { captured: signed(points) };
  if (unit === "picture")
    return sayPlural("{captured} picture", "{captured} pictures", points, values);
  // Translators: card points captured so far. There is little room.
  return sayPlural("{captured} point", "{captured} points", points, values);
}

/** @type {(seat: Seat, hand: Replayed) => HTMLElement} */
function playerView({ player, isOut, points, pile }, hand) {
  const roles = [
    player === hand.dealer && sayIn("under a player’s name", "dealer"),
    roleOf(player, hand),
    isOut && sayIn("under a player’s name", "sits out"),
  ];
  const tally = pile.includes("?") ? `${signed(points)} + ?` : inUnits(points, hand.replay.unit);
  return el(
    "div",
    { class: "who" },
    el("b", {}, named(player)),
    !isOut && el("small", { class: "tally" }, tally),
    el("small", { class: "roles" }, roles.filter(Boolean).join(COMMA)),
  );
}

/**
 * Returns a function that draws any moment of the hand.
 * @type {(hand: Replayed, positions: Position[]) => (moment: Moment) => HTMLElement}
 */
export function tableFor(hand, positions) {
  const inTricks = hand.replay.round_name === "trick";
  const held = positions.flatMap(({ seats }) =>
    seats.map(({ cards, hidden }) => cards.length + hidden),
  );
  const mostHeld = Math.max(...held);
  const mostFaceUp = Math.max(...positions.map(({ middle }) => middle.length));
  // Those who sit out are shown only while there is room for them.
  const hasRoom = Boolean(SEATING[hand.replay.seats.length]);
  /** @param {Seat[]} seats */
  const shown = (seats) => seats.filter(({ isOut }) => hasRoom || !isOut);
  const count = shown(positions[0].seats).length;
  const lines = Math.ceil(mostHeld / CARDS_PER_LINE);
  const seating = mostHeld <= MOST_HELD_ROUND_THE_TABLE ? SEATING[count] : undefined;
  const isCrowded = count * lines > MAX_UNCROWDED_LINES;

  /** @type {(seat: Seat, index: number, moment: Moment) => HTMLElement} */
  function seatView(seat, index, moment) {
    const isActive = seat.player === moment.step?.player;
    const played = moment.position.middle.findLast(({ player }) => player === seat.player);
    const cards = inHandOrder(seat.cards).map((code) =>
      card(code, isActive ? markOf(code, moment, "legal") : undefined),
    );
    const backs = Array.from({ length: seat.hidden }, back);
    return el(
      "div",
      {
        class: `seat ${seating?.[index] ?? ""} ${isActive ? "active" : ""}`,
        role: "group",
        "aria-label": seat.player,
      },
      playerView(seat, hand),
      inTricks && el("div", { class: "played" }, played && onTable(played, moment)),
      el("div", { class: "held" }, cards, backs),
    );
  }

  /** @param {Moment} moment */
  function middleView(moment) {
    const { middle, stock } = moment.position;
    const stack = [
      stock > 0 ? back() : gaps(1),
      el("small", {}, say("Stock: {count}", { count: stock })),
    ];
    const faceUp = () => [
      middle.map((laid) => onTable(laid, moment)),
      gaps(mostFaceUp - middle.length),
    ];
    return el(
      "div",
      { class: "middle" },
      hand.replay.stock > 0 && el("div", { class: "stock" }, stack),
      !inTricks &&
        el(
          "div",
          {
            class: "face-up",
            role: "group",
            "aria-label": sayIn("the cards that lie face up", "On the table"),
          },
          faceUp(),
        ),
    );
  }

  const kinds = [inTricks ? "tricks" : "fishing", seating && "round", isCrowded && "crowded"];
  return (moment) => {
    const felt = el(
      "div",
      { class: ["felt", ...kinds.filter(Boolean)].join(" ") },
      middleView(moment),
      shown(moment.position.seats).map((seat, index) => seatView(seat, index, moment)),
    );
    felt.style.setProperty("--lines", String(lines));
    felt.style.setProperty("--across", String(Math.ceil(mostHeld / lines)));
    return felt;
  };
}
