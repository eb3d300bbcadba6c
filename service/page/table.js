// The table at one moment of a replay. It only moves cards as the service's steps say.

import { back, card, inHandOrder } from "./cards.js";
import { counted, el } from "./dom.js";

// How many seats are on the left, at the top and on the right. The first is at the bottom.
const SEATING = { 2: [0, 1, 0], 3: [1, 0, 1], 4: [1, 1, 1], 5: [2, 0, 2], 6: [2, 1, 2] };
const MOST_HELD = 13;

/** With two packs, the other copy of a card stays where it is. */
function without(items, isIt) {
  const place = items.findIndex(isIt);
  return items.filter((_, index) => index !== place);
}

export function position(replay, count) {
  // Those who sit out are shown only while there is room for them.
  const shown = SEATING[replay.seats.length] ? replay.seats : replay.seats.filter((seat) => !seat.sitting_out);
  const seats = shown.map((seat) => ({ ...seat, pile: [], won: [], points: 0 }));
  let middle = replay.layout.map((code) => ({ code }));
  let stock = replay.stock;
  for (const { action, player, cards, points, round } of replay.steps.slice(0, count)) {
    const seat = seats.find((one) => one.player === player);
    if (action === "play") {
      if (!seat.cards.includes(cards[0])) seat.hidden -= 1;
      seat.cards = without(seat.cards, (code) => code === cards[0]);
    }
    if (action === "turn" || action === "draw") stock -= 1;
    if (action === "draw") {
      seat.cards = [...seat.cards, ...cards];
      seat.hidden += 1 - cards.length;
    } else if (action === "play" || action === "turn") {
      middle.push({ code: cards[0], seat: seats.indexOf(seat) });
    } else {
      for (const taken of cards) middle = without(middle, ({ code }) => code === taken);
      seat.won = seat.wonIn === round ? [...seat.won, ...cards] : cards;
      seat.wonIn = round;
      seat.pile.push(...cards);
      seat.points += points;
    }
  }
  return { seats, middle, stock };
}

/** A card with its mark, if it is of this kind. Another copy of it may be in view. */
function marked(code, marks, kind) {
  const mark = marks.get(code);
  return card(code, mark === kind || (mark === "doubtful" && kind === "illegal") ? mark : undefined);
}

function whoView(seat, hand) {
  const roles = [
    seat.player === hand.dealer && "dealer",
    seat.player === hand.contract?.bidder && `bid ${hand.contract.bid}`,
    seat.sitting_out && "sits out",
  ].filter(Boolean);
  return el("p", { class: "who" }, el("b", {}, seat.player), roles.length > 0 && el("small", {}, roles.join(", ")));
}

function heldView(seat, active, marks) {
  return el(
    "div",
    { class: "fan held" },
    inHandOrder(seat.cards).map((code) => (active ? marked(code, marks, "legal") : card(code))),
    Array.from({ length: Math.max(seat.hidden, 0) }, back),
  );
}

const pointsView = (seat, hand) =>
  !seat.sitting_out && el("small", {}, counted(seat.points, hand.replay.unit), seat.pile.includes("?") && " + ?");

const seatGroup = (seat, kind, active, ...parts) =>
  el("div", { class: `${kind} ${active ? "active" : ""}`, role: "group", "aria-label": seat.player }, parts);

function seatView(seat, hand, active, marks) {
  const won = el("div", { class: "fan" }, seat.won.map((code) => marked(code, marks, "returned")));
  const tally = el("div", { class: "won" }, won, pointsView(seat, hand));
  return seatGroup(seat, "seat", active, whoView(seat, hand), heldView(seat, active, marks), tally);
}

/** Too many players or cards to go round the table: a line each, with the card that they played beside it. */
function rosterView(hand, { seats, middle }, player, marks) {
  const line = (seat, place) => {
    const active = seat.player === player;
    const played = middle.filter((one) => one.seat === place).map(({ code }) => (active ? marked(code, marks, "illegal") : card(code)));
    const who = el("div", {}, whoView(seat, hand), pointsView(seat, hand));
    return seatGroup(seat, "line", active, who, el("div", { class: "played" }, played), heldView(seat, active, marks));
  };
  return el("div", { class: "roster" }, seats.map(line));
}

function middleView({ seats, middle, stock }, replay, marks) {
  const inTricks = replay.round_name === "trick";
  const cards = middle.map(({ code, seat }, place) => {
    const node = marked(code, marks, place === middle.length - 1 ? "illegal" : inTricks ? null : "legal");
    if (inTricks) {
      const angle = (2 * Math.PI * seat) / seats.length;
      const reach = seats.length > 4 ? 1.15 : 1;
      node.style.setProperty("--x", -Math.sin(angle) * reach);
      node.style.setProperty("--y", Math.cos(angle) * reach);
    }
    return node;
  });
  return el(
    "div",
    { class: "middle" },
    replay.stock > 0 && el("div", { class: "stock" }, stock > 0 && back(), el("small", {}, `Stock: ${stock}`)),
    el("div", { class: inTricks ? "trick" : "face-up", role: "group", "aria-label": "On the table" }, cards),
  );
}

export function tableView(hand, now, player, marks) {
  const tooManyCards = hand.replay.seats.some((seat) => seat.cards.length + seat.hidden > MOST_HELD);
  if (!SEATING[now.seats.length] || tooManyCards) return rosterView(hand, now, player, marks);
  const seats = now.seats.map((seat) => seatView(seat, hand, seat.player === player, marks));
  const [left, top] = SEATING[seats.length];
  const side = (name, from, to) => el("div", { class: `side ${name}` }, seats.slice(from, to));
  return [
    side("bottom", 0, 1),
    side("left", 1, 1 + left),
    side("top", 1 + left, 1 + left + top),
    side("right", 1 + left + top),
    middleView(now, hand.replay, marks),
  ];
}
