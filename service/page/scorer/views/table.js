// The cards on the table, and any question that a tapped card has raised.

import { card } from "../../views/cards.js";
import { button, el } from "../../views/dom.js";
import { named } from "../../views/words.js";
import { chooseWay } from "../actions/playing.js";
import { rememberedForm } from "../live/forms.js";
import { unwritten } from "../live/moment.js";
import { lastPlace, movesOf } from "../state/match.js";
import { cardOf, spelt } from "../state/moves.js";
import { keysView } from "./asks.js";
import { capital, cardsView } from "./choices.js";
import { askOf } from "./facts.js";
import { openMove } from "./move.js";
import { handName } from "./numbers.js";
import { index } from "./pack.js";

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
    const taken = takes.length > 0 && el("span", { class: "takes" }, "takes ", cardsView(takes));
    return el(
      "li",
      { class: look },
      lying,
      el("span", { class: "who" }, player && named(player)),
      taken,
    );
  }
  const name = `${capital(form.round_name)} ${first / form.size + 1}`;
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
    el("small", {}, "Face up"),
    " ",
    faceUp.length > 0 ? cardsView(faceUp) : "nothing",
  );

/** @type {(way: Move, moment: { hasCaptures?: boolean, isNamed: boolean, unseen: string[] }) => import("../../views/dom.js").Child} */
function wayView(way, { hasCaptures, isNamed, unseen }) {
  const { player, as, takes = [] } = spelt(way);
  const taken = hasCaptures && (takes.length > 0 ? ["Takes ", cardsView(takes)] : "Takes nothing");
  const news = takes.some((one) => unseen.includes(one)) && el("small", {}, " (not seen)");
  return [isNamed && player && [named(player), " "], as && `As ${as}`, taken, news];
}

/**
 * It is asked above the pack, which stays where it is for the taps that follow.
 * @type {(match: Match, holdup: Holdup) => HTMLElement}
 */
export function holdupView(match, { place, ask, tap, ways }) {
  const form = rememberedForm(match, place);
  const where = place !== lastPlace(match) && `${handName(match, place)}: `;
  const isNamed = ask.kind === "lead";
  const question = isNamed
    ? ["Who led ", index(cardOf(tap)), "?"]
    : ["How was ", index(cardOf(tap)), " played?"];
  const unseen = form ? unwritten(match.pages[place], form) : [];
  const keys = ways?.map((way) =>
    button(wayView(way, { ...form, isNamed, unseen }), () => chooseWay(place, way), {
      "data-key": JSON.stringify(way),
    }),
  );
  const aside =
    form && button("Answer", () => askOf(match, place, form, ask), { class: "primary whole" });
  return el(
    "section",
    { class: "question", role: "alert" },
    el("h2", {}, where, ways ? question : ask.question),
    keysView("few", keys ?? aside),
  );
}
