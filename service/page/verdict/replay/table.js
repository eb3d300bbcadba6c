// Draws the card table at one moment. Its size is fixed for a hand, so the buttons stay put.
// The style sheet seats the players round the table if there is room, or else gives each a line.

import { say, sayIn, sayPlural } from "../../app/language.js";
import { back, card, gaps, inHandOrder } from "../../components/cards.js";
import { el } from "../../components/dom.js";
import { COMMA, shortName, signed } from "../../components/words.js";
import { roleOf } from "../contract.js";

/** @import { Step } from "#api" */
/** @import { Mark } from "../../components/cards.js" */
/** @import { View } from "../../components/dom.js" */
/** @import { Exhibit, Replayed } from "./moments.js" */
/** @import { Layout, OnTable, Seat } from "./position.js" */

/**
 * @typedef {{ position: Layout, step: Step | undefined, exhibits: Exhibit[] }} Scene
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

/** @type {(code: string, scene: Scene, ...marks: Mark[]) => Mark | undefined} */
const markOf = (code, { exhibits }, ...marks) =>
  exhibits.find(({ codes, mark }) => mark && marks.includes(mark) && codes.includes(code))?.mark;

/** @type {(laid: OnTable, scene: Scene) => View} */
function onTable(laid, scene) {
  if (laid.isTaken) return card(laid.code, scene.step?.action === "return" ? "returned" : "taken");
  const { middle } = scene.position;
  // With two packs a trick may have a card twice, and only the later copy was just played.
  const isLast = laid === middle.findLast(({ code }) => code === laid.code);
  const mark = isLast ? markOf(laid.code, scene, "illegal", "doubtful", "needed") : undefined;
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

/** @type {(seat: Seat, hand: Replayed) => View} */
function playerView({ player, isOut, points, pile }, hand) {
  const roles = [
    player === hand.dealer && sayIn("under a player’s name", "dealer"),
    roleOf(player, hand),
    isOut && sayIn("under a player’s name", "sits out"),
  ];
  const tally = pile.includes("?") ? `${signed(points)} + ?` : inUnits(points, hand.replay.unit);
  return el(
    "div.who",
    el("b", shortName(player, hand.players)),
    !isOut && el("small.tally", tally),
    el("small.roles", roles.filter(Boolean).join(COMMA)),
  );
}

/** @type {(seat: Seat, hand: Replayed, scene: Scene, place?: string) => View} */
function seatView(seat, hand, scene, place) {
  const isActive = seat.player === scene.step?.player;
  const laid = scene.position.middle.findLast(({ player }) => player === seat.player);
  const cards = inHandOrder(seat.cards).map((code) =>
    card(code, isActive ? markOf(code, scene, "legal") : undefined),
  );
  const title =
    laid?.order === 1 ? say("Led") : say("Played as card {number}", { number: laid?.order ?? 0 });
  const order = laid && el("span.order", { class: laid.order === 1 && "led", title }, laid.order);
  return el(
    "div.seat",
    {
      class: `${place ?? ""} ${isActive ? "active" : ""}`,
      role: "group",
      "aria-label": seat.player,
    },
    playerView(seat, hand),
    hand.replay.round_name === "trick" && el("div.played", laid && onTable(laid, scene), order),
    el("div.held", cards, Array.from({ length: seat.hidden }, back)),
  );
}

/** @type {(hand: Replayed, scene: Scene, mostFaceUp: number) => View} */
function middleView({ replay }, scene, mostFaceUp) {
  const { middle, stock } = scene.position;
  const count = el("small", say("Stock: {count}", { count: stock }));
  const group = {
    role: "group",
    "aria-label": sayIn("the cards that lie face up", "On the table"),
  };
  const faceUp = [middle.map((laid) => onTable(laid, scene)), gaps(mostFaceUp - middle.length)];
  return el(
    "div.middle",
    replay.stock > 0 && el("div.stock", stock > 0 ? back() : gaps(1), count),
    replay.round_name !== "trick" && el("div.face-up", group, faceUp),
  );
}

/** @type {(hand: Replayed, positions: Layout[], scene: Scene) => View} */
export function cardTable(hand, positions, scene) {
  const held = positions.flatMap(({ seats }) =>
    seats.map(({ cards, hidden }) => cards.length + hidden),
  );
  const [mostHeld, mostFaceUp] = [
    Math.max(...held),
    Math.max(...positions.map(({ middle }) => middle.length)),
  ];
  // Those who sit out are shown only while there is room for them.
  const seats = scene.position.seats.filter(
    ({ isOut }) => SEATING[hand.replay.seats.length] || !isOut,
  );
  const lines = Math.ceil(mostHeld / CARDS_PER_LINE);
  const seating = mostHeld <= MOST_HELD_ROUND_THE_TABLE ? SEATING[seats.length] : undefined;
  const kinds = [seating && "round", seats.length * lines > MAX_UNCROWDED_LINES && "crowded"];
  const style = { "--lines": lines, "--across": Math.ceil(mostHeld / lines) };
  return el(
    `div.felt.${hand.replay.round_name === "trick" ? "tricks" : "fishing"}`,
    { class: kinds.filter(Boolean).join(" "), style },
    middleView(hand, scene, mostFaceUp),
    seats.map((seat, index) => seatView(seat, hand, scene, seating?.[index])),
  );
}
