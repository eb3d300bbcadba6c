// The cards on the table, and any question that a tapped card has raised.

import { say, sayIn } from "../../language.js";
import { card } from "../../views/cards.js";
import { button, el } from "../../views/dom.js";
import { fillIn, labelled, named } from "../../views/words.js";
import { chooseMove } from "../actions/playing.js";
import { rememberedForm } from "../live/forms.js";
import { unseenCards } from "../live/position.js";
import { lastIndex, movesOf } from "../state/match.js";
import { cardOf, parseMove } from "../state/moves.js";
import { keysView } from "./asks.js";
import { cardsView, declaredAs } from "./choices.js";
import { openAsk } from "./facts.js";
import { handName } from "./hand-numbers.js";
import { openMove } from "./move.js";
import { cardLabel } from "./pack.js";
import { roundName } from "./phrases.js";

/**
 * @import { Place } from "#api"
 * @import { Blocker, Position } from "../live/position.js"
 * @import { Match } from "../state/match.js"
 * @import { Move } from "../state/moves.js"
 */

/** @type {(match: Match, position: Position) => HTMLElement} */
export function trickView(match, { form, trick, winner }) {
  const index = lastIndex(match);
  const played = trick.filter((seat) => seat.card !== null).length;
  const moves = movesOf(match.pages[index]);
  const first = moves.length - played;
  /** @type {(seat: Place, i: number) => HTMLElement} */
  function seatView({ player, card: code, takes }, i) {
    const cardView = code
      ? button(card(code), () => openMove(index, form, first + i, moves[first + i]), {
          "data-key": `${first + i} ${code}`,
        })
      : el("span", { class: "card-gap" });
    const highlight = (winner && player === winner && "won") || (i === played && "due");
    const taken =
      takes.length > 0 &&
      el("span", { class: "takes" }, fillIn(say("takes {cards}"), { cards: cardsView(takes) }));
    return el(
      "li",
      { class: highlight },
      cardView,
      el("span", { class: "who" }, player && named(player)),
      taken,
    );
  }
  const name = roundName(form, first / form.size + 1);
  return el(
    "ol",
    { class: `trick ${trick.length > 6 ? "long" : ""}`, "aria-label": name },
    trick.map(seatView),
  );
}

/** @param {string[] | null} faceUp */
export const faceUpView = (faceUp) =>
  faceUp &&
  el(
    "p",
    { class: "lying" },
    el("small", {}, sayIn("the cards that lie on the table", "Face up")),
    " ",
    faceUp.length > 0 ? cardsView(faceUp) : sayIn("the cards that lie on the table", "nothing"),
  );

/** @type {(way: Move, context: { hasCaptures?: boolean, isNamed: boolean, unseen: string[] }) => import("../../views/dom.js").Child} */
function moveLabel(way, { hasCaptures, isNamed, unseen }) {
  const { player, as, takes = [] } = parseMove(way);
  const taken =
    hasCaptures &&
    (takes.length > 0
      ? fillIn(say("Takes {cards}"), { cards: cardsView(takes) })
      : say("Takes nothing"));
  const unseenNote = takes.some((code) => unseen.includes(code)) && [
    " ",
    el("small", {}, sayIn("a card that nobody saw", "(not seen)")),
  ];
  // Translators: how a card was led, as in "As trump".
  const declared = as && say("As {suit}", { suit: declaredAs(as) });
  return [isNamed && player && [named(player), " "], declared, taken, unseenNote];
}

/**
 * The question appears above the pack, so that the pack doesn't move for the next taps.
 * @type {(match: Match, blocker: Blocker) => HTMLElement}
 */
export function blockerView(match, { index, ask, tap, ways }) {
  const form = rememberedForm(match, index);
  const isNamed = ask.kind === "lead";
  const template = isNamed ? say("Who led {card}?") : say("How was {card} played?");
  const question = ways ? fillIn(template, { card: cardLabel(cardOf(tap)) }) : ask.question;
  const unseen = form ? unseenCards(match.pages[index], form) : [];
  const keys = ways?.map((way) =>
    button(moveLabel(way, { ...form, isNamed, unseen }), () => chooseMove(index, way), {
      "data-key": JSON.stringify(way),
    }),
  );
  const answerKey =
    form &&
    button(sayIn("verb", "Answer"), () => openAsk(match, index, form, ask), {
      class: "primary whole",
    });
  return el(
    "section",
    { class: "question", role: "alert" },
    el(
      "h2",
      {},
      index === lastIndex(match) ? question : labelled(handName(match, index), question),
    ),
    keysView("few", keys ?? answerKey),
  );
}
