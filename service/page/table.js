// The table at one moment of a replay. It only moves cards as the service's steps say.

import { back, card, inHandOrder } from "./cards.js";
import { counted, el } from "./dom.js";

// How many seats are on the left, at the top and on the right. The first is at the bottom.
const SEATING = { 2: [0, 1, 0], 3: [1, 0, 1], 4: [1, 1, 1], 5: [2, 0, 2], 6: [2, 1, 2] };

export function position(replay, count) {
  const seats = replay.seats.map((seat) => ({ ...seat, pile: [], won: [], points: 0 }));
  let middle = replay.layout.map((code) => ({ code }));
  let stock = replay.stock;
  for (const { action, player, cards, points, round } of replay.steps.slice(0, count)) {
    const seat = seats.find((one) => one.player === player);
    if (action === "play") {
      if (!seat.cards.includes(cards[0])) seat.hidden -= 1;
      seat.cards = seat.cards.filter((code) => code !== cards[0]);
    }
    if (action === "turn" || action === "draw") stock -= 1;
    if (action === "draw") {
      seat.cards = [...seat.cards, ...cards];
      seat.hidden += 1 - cards.length;
    } else if (action === "play" || action === "turn") {
      middle.push({ code: cards[0], seat: seats.indexOf(seat) });
    } else {
      middle = middle.filter(({ code }) => !cards.includes(code));
      seat.won = seat.wonIn === round ? [...seat.won, ...cards] : cards;
      seat.wonIn = round;
      seat.pile.push(...cards);
      seat.points += points;
    }
  }
  return { seats, middle, stock };
}

function seatView(seat, hand, active, marks) {
  const roles = [
    seat.player === hand.dealer && "dealer",
    seat.player === hand.contract?.bidder && `bid ${hand.contract.bid}`,
    seat.sitting_out && "sits out",
  ].filter(Boolean);
  return el(
    "div",
    { class: `seat ${active ? "active" : ""}`, role: "group", "aria-label": seat.player },
    el("p", { class: "who" }, el("b", {}, seat.player), roles.length > 0 && el("small", {}, roles.join(", "))),
    el(
      "div",
      { class: "fan held" },
      inHandOrder(seat.cards).map((code) => card(code, marks.get(code))),
      Array.from({ length: Math.max(seat.hidden, 0) }, back),
    ),
    el(
      "div",
      { class: "won" },
      el("div", { class: "fan" }, seat.won.map((code) => card(code, marks.get(code)))),
      !seat.sitting_out && el("small", {}, counted(seat.points, hand.replay.unit)),
    ),
  );
}

function middleView({ seats, middle, stock }, replay, marks) {
  const inTricks = replay.round_name === "trick";
  const cards = middle.map(({ code, seat }) => {
    const node = card(code, marks.get(code));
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
  const seats = now.seats.map((seat) => seatView(seat, hand, seat.player === player, marks));
  const [left, top] = SEATING[seats.length] ?? [0, seats.length - 1];
  const side = (name, from, to) => el("div", { class: `side ${name}` }, seats.slice(from, to));
  return [
    side("bottom", 0, 1),
    side("left", 1, 1 + left),
    side("top", 1 + left, 1 + left + top),
    side("right", 1 + left + top),
    middleView(now, hand.replay, marks),
  ];
}
