// The cards on the table, and any question that a tapped card has raised.

import { say, sayIn } from "../../app/language.js";
import { card } from "../../components/cards.js";
import { button, el } from "../../components/dom.js";
import { roundName } from "../../components/finding.js";
import { fillIn, labelled, named, shortName } from "../../components/words.js";
import { chooseMove } from "../actions/playing.js";
import { rememberedForm } from "../live/forms.js";
import { unseenCards } from "../live/position.js";
import { lastIndex, movesOf, playing } from "../state/match.js";
import { cardOf, parseMove } from "../state/moves.js";
import { keysView } from "./asks.js";
import { cardsView, declaredAs } from "./choices.js";
import { openAsk } from "./facts.js";
import { openMove } from "./move.js";
import { cardLabel } from "./pack.js";
import { handName } from "./parts.js";

/** @import { Place } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { Blocker, Position } from "../live/position.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Move } from "../state/moves.js" */

/** @type {(match: Match, position: Position) => View} */
export function trickView(match, { form, trick, winner }) {
  const index = lastIndex(match);
  const played = trick.filter((seat) => seat.card !== null).length;
  const moves = movesOf(match.pages[index]);
  const first = moves.length - played;
  /** @type {(seat: Place, i: number) => View} */
  function seatView({ player, card: code, takes }, i) {
    const cardView = code
      ? button(card(code), () => openMove(index, form, first + i, moves[first + i]), {
          key: `${first + i} ${code}`,
        })
      : el("span.card-gap");
    const highlight = (winner && player === winner && "won") || (i === played && "due");
    const taken =
      takes.length > 0 &&
      el("span.takes", fillIn(say("takes {cards}"), { cards: cardsView(takes) }));
    return el(
      "li",
      { class: highlight },
      cardView,
      el("span.who", player && shortName(player, playing(match, index))),
      taken,
    );
  }
  const name = roundName(form.round_name, first / form.size + 1);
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
    "p.lying",
    el("small", sayIn("the cards that lie on the table", "Face up")),
    " ",
    faceUp.length > 0 ? cardsView(faceUp) : sayIn("the cards that lie on the table", "nothing"),
  );

/** @type {(way: Move, context: { hasCaptures?: boolean, isNamed: boolean, unseen: string[] }) => Child} */
function moveLabel(way, { hasCaptures, isNamed, unseen }) {
  const { player, as, takes = [] } = parseMove(way);
  const taken =
    hasCaptures &&
    (takes.length > 0
      ? fillIn(say("Takes {cards}"), { cards: cardsView(takes) })
      : say("Takes nothing"));
  const unseenNote = takes.some((code) => unseen.includes(code)) && [
    " ",
    el("small", sayIn("a card that nobody saw", "(not seen)")),
  ];
  // Translators: how a card was led, as in "As trump".
  const declared = as && say("As {suit}", { suit: declaredAs(as) });
  return [isNamed && player && [named(player), " "], declared, taken, unseenNote];
}

/**
 * The question appears above the pack, so that the pack doesn't move for the next taps.
 * @type {(match: Match, blocker: Blocker) => View}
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
    "section.question",
    { role: "alert" },
    el("h2", index === lastIndex(match) ? question : labelled(handName(match, index), question)),
    keysView("few", keys ?? answerKey),
  );
}
