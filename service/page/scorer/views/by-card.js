// The screen for keeping a hand card by card.

import { say, sayIn } from "../../language.js";
import { UNKNOWN } from "../../views/cards.js";
import { button, el } from "../../views/dom.js";
import { labelled, named, weave } from "../../views/words.js";
import { jot } from "../actions/counting.js";
import { answer, play } from "../actions/playing.js";
import { lastPlace, movesOf, playing } from "../state/match.js";
import { without } from "../state/moves.js";
import { askAside, askKeys, keysView } from "./asks.js";
import { askOf, factKeys, namesFor } from "./facts.js";
import { hasRoomForUnknown, openOddPlay } from "./move.js";
import { packView } from "./pack.js";
import { roundName } from "./phrases.js";
import { closePopup, openPopup } from "./popup.js";
import { faceUpView, trickView } from "./table.js";

/**
 * @import { Ask } from "#api"
 * @import { Moment } from "../live/moment.js"
 * @import { Match } from "../state/match.js"
 * @import { Scene } from "./scene.js"
 */

/** @param {Moment} moment */
function turnWords({ form, player, action, winner, round, judged }) {
  if (judged?.status === "unscorable") return say("Correct this hand, or carry on");
  if (!player) return labelled(roundName(form, round), say("the next card"));
  const name = named(player);
  if (!action && form.hasCaptures) return labelled(name, say("the next card"));
  // Translators: it is for this player to turn up the top card of the stock.
  if (action === "turn") return weave(say("{name} turns a card"), { name });
  // Translators: "it" is the last trick.
  if (winner === player) return weave(say("{name} won it, and leads"), { name });
  return weave(say("{name} to play"), { name });
}

/** @type {(match: Match, moment: Moment, ask: Ask) => void} */
function openOddBid(match, { form }, ask) {
  const [place, names] = [lastPlace(match), playing(match, lastPlace(match))];
  /** @param {string} player */
  function askFor(player) {
    closePopup();
    askAside({ ask, names, pack: form.pack, answer: (bid) => answer(place, ask, { player, bid }) });
  }
  // Translators: who made a bid, or passed, out of turn.
  openPopup(say("Who spoke?"), () =>
    keysView(
      "few",
      names.map((name) => button(named(name), () => askFor(name))),
    ),
  );
}

/** @type {(match: Match, moment: Moment, ask: Ask) => Omit<Scene, "table">} */
function beforeTheCards(match, moment, ask) {
  const place = lastPlace(match);
  const { hand, draft = { given: {} } } = match.pages[place];
  const isBid = ask.field === "bids";
  const choices =
    ask.field === "layout" ? without(ask.choices.map(String), hand.layout ?? []) : ask.choices;
  return {
    prompt:
      isBid && moment.player
        ? weave(say("{name} to bid"), { name: named(moment.player) })
        : ask.question,
    keys: askKeys({
      ask: { ...ask, choices },
      names: namesFor(match, place, ask),
      pack: moment.form.pack,
      answer: (choice) => answer(place, ask, choice),
      jotted: draft,
      jot: (parts) => jot({ place, draft }, parts),
    }),
    tools: isBid && button(say("Someone else"), () => openOddBid(match, moment, ask)),
  };
}

/** @type {(match: Match, moment: Moment) => Omit<Scene, "table">} */
function duringTheCards(match, moment) {
  const [place, { form, unseen }] = [lastPlace(match), moment];
  const isRoom = hasRoomForUnknown(match.pages[place], form);
  return {
    prompt: turnWords(moment),
    keys: packView(form.pack, unseen, play),
    tools: [
      button(sayIn("a card that nobody saw; a narrow button", "Not seen"), () => play(UNKNOWN), {
        disabled: !isRoom,
      }),
      button(sayIn("some other play; a narrow button", "Other…"), () =>
        openOddPlay(match, place, form),
      ),
    ],
  };
}

/** @type {(match: Match, moment: Moment) => Scene} */
export function byCard(match, moment) {
  const [place, { form, ask, judged }] = [lastPlace(match), moment];
  const hasCards = movesOf(match.pages[place]).length > 0;
  const facts = form.opening.filter(({ field }) => field !== ask?.field || ask.append);
  // Those that aren't already there as facts to change.
  const more = moment.optional.filter(
    ({ field }) => !facts.some((one) => one.field === field && one.optional),
  );
  const offers = more.map((one) =>
    button(`+ ${one.label}`, () => askOf(match, place, form, one), { class: "offer" }),
  );
  const shown = facts.filter(({ field }) => field !== "layout" || !hasCards);
  const settled = el(
    "div",
    { class: "facts" },
    factKeys(match, place, form, judged, shown),
    offers,
  );
  return {
    table: hasCards
      ? [trickView(match, moment), faceUpView(moment.faceUp), settled]
      : [settled, !ask && trickView(match, moment)],
    ...(ask ? beforeTheCards(match, moment, ask) : duringTheCards(match, moment)),
  };
}
