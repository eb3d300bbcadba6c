// The cards on the table, and any question that a tapped card has raised.

import { say, sayIn } from "../../language.js";
import { card } from "../../views/cards.js";
import { button, el } from "../../views/dom.js";
import { labelled, named, weave } from "../../views/words.js";
import { chooseWay } from "../actions/playing.js";
import { rememberedForm } from "../live/forms.js";
import { unwritten } from "../live/moment.js";
import { lastPlace, movesOf } from "../state/match.js";
import { cardOf, spelt } from "../state/moves.js";
import { keysView } from "./asks.js";
import { cardsView, declaredAs } from "./choices.js";
import { askOf } from "./facts.js";
import { openMove } from "./move.js";
import { handName } from "./numbers.js";
import { index } from "./pack.js";
import { roundName } from "./phrases.js";

/**
 * @import { Place } from "#api"
 * @import { Holdup, Moment } from "../live/moment.js"
 * @import { Match } from "../state/match.js"
 * @import { Move } from "../state/moves.js"
 */

/** @type {(match: Match, moment: Moment) => HTMLElement} */
export function trickView(match, { form, trick, winner }) {
  const place = lastPlace(match);
  const played = trick.filter((one) => one.card !== null).length;
  const moves = movesOf(match.pages[place]);
  const first = moves.length - played;
  /** @type {(one: Place, at: number) => HTMLElement} */
  function seat({ player, card: code, takes }, at) {
    const lying = code
      ? button(card(code), () => openMove(place, form, first + at, moves[first + at]), {
          "data-key": `${first + at} ${code}`,
        })
      : el("span", { class: "card-gap" });
    const look = (winner && player === winner && "won") || (at === played && "due");
    const taken =
      takes.length > 0 &&
      el("span", { class: "takes" }, weave(say("takes {cards}"), { cards: cardsView(takes) }));
    return el(
      "li",
      { class: look },
      lying,
      el("span", { class: "who" }, player && named(player)),
      taken,
    );
  }
  const name = roundName(form, first / form.size + 1);
  return el(
    "ol",
    { class: `trick ${trick.length > 6 ? "long" : ""}`, "aria-label": name },
    trick.map(seat),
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

/** @type {(way: Move, moment: { hasCaptures?: boolean, isNamed: boolean, unseen: string[] }) => import("../../views/dom.js").Child} */
function wayView(way, { hasCaptures, isNamed, unseen }) {
  const { player, as, takes = [] } = spelt(way);
  const taken =
    hasCaptures &&
    (takes.length > 0
      ? weave(say("Takes {cards}"), { cards: cardsView(takes) })
      : say("Takes nothing"));
  const news = takes.some((one) => unseen.includes(one)) && [
    " ",
    el("small", {}, sayIn("a card that nobody saw", "(not seen)")),
  ];
  // Translators: how a card was led, as in "As trump".
  const declared = as && say("As {suit}", { suit: declaredAs(as) });
  return [isNamed && player && [named(player), " "], declared, taken, news];
}

/**
 * It is asked above the pack, which stays where it is for the taps that follow.
 * @type {(match: Match, holdup: Holdup) => HTMLElement}
 */
export function holdupView(match, { place, ask, tap, ways }) {
  const form = rememberedForm(match, place);
  const isNamed = ask.kind === "lead";
  const which = isNamed ? say("Who led {card}?") : say("How was {card} played?");
  const question = ways ? weave(which, { card: index(cardOf(tap)) }) : ask.question;
  const unseen = form ? unwritten(match.pages[place], form) : [];
  const keys = ways?.map((way) =>
    button(wayView(way, { ...form, isNamed, unseen }), () => chooseWay(place, way), {
      "data-key": JSON.stringify(way),
    }),
  );
  const aside =
    form &&
    button(sayIn("verb", "Answer"), () => askOf(match, place, form, ask), {
      class: "primary whole",
    });
  return el(
    "section",
    { class: "question", role: "alert" },
    el(
      "h2",
      {},
      place === lastPlace(match) ? question : labelled(handName(match, place), question),
    ),
    keysView("few", keys ?? aside),
  );
}
