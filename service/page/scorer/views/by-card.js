// The screen for entering a hand card by card.

import { say, sayIn } from "../../app/language.js";
import { closePopup, openPopup } from "../../app/popups.js";
import { UNKNOWN } from "../../components/cards.js";
import { button, el } from "../../components/dom.js";
import { roundName } from "../../components/finding.js";
import { fillIn, labelled, named } from "../../components/words.js";
import { answerAsk, play } from "../actions/playing.js";
import { editDraft } from "../actions/results.js";
import { lastIndex, movesOf, playing } from "../state/match.js";
import { without } from "../state/moves.js";
import { askInPopup, askKeys, keysView } from "./asks.js";
import { factKeys, namesFor, openAsk } from "./facts.js";
import { hasRoomForUnknown, openIrregularPlay } from "./move.js";
import { packView } from "./pack.js";
import { faceUpView, trickView } from "./table.js";

/** @import { Ask } from "#api" */
/** @import { Position } from "../live/position.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Content } from "./content.js" */

/** @param {Position} position */
function turnPrompt({ form, player, action, winner, round, verdict }) {
  if (verdict?.status === "unscorable") return say("Fix this hand, or carry on");
  if (!player) return labelled(roundName(form.round_name, round), say("the next card"));
  const name = named(player);
  if (!action && form.hasCaptures) return labelled(name, say("the next card"));
  // Translators: it is for this player to turn up the top card of the stock.
  if (action === "turn") return fillIn(say("{name} turns a card"), { name });
  // Translators: "it" is the last trick.
  if (winner === player) return fillIn(say("{name} won it, and leads"), { name });
  return fillIn(say("{name} to play"), { name });
}

/** @type {(match: Match, position: Position, ask: Ask) => void} */
function openOutOfTurnBid(match, { form: { pack } }, ask) {
  const [index, names] = [lastIndex(match), playing(match, lastIndex(match))];
  /** @param {string} player */
  function askFor(player) {
    closePopup();
    askInPopup({ ask, names, pack, answer: (bid) => answerAsk(index, ask, { player, bid }) });
  }
  // Translators: who made a bid, or passed, out of turn.
  openPopup(say("Who spoke?"), () =>
    keysView(
      "few",
      names.map((name) => button(named(name), () => askFor(name))),
    ),
  );
}

/** @type {(match: Match, position: Position, ask: Ask) => Omit<Content, "table">} */
function openingControls(match, position, ask) {
  const index = lastIndex(match);
  const { hand, draft = { given: {} } } = match.pages[index];
  const isBid = ask.field === "bids";
  const choices =
    ask.field === "layout" ? without(ask.choices.map(String), hand.layout ?? []) : ask.choices;
  return {
    prompt:
      isBid && position.player
        ? fillIn(say("{name} to bid"), { name: named(position.player) })
        : ask.question,
    keys: askKeys({
      ask: { ...ask, choices },
      names: namesFor(match, index, ask),
      pack: position.form.pack,
      answer: (choice) => answerAsk(index, ask, choice),
      input: draft,
      setInput: (changes) => editDraft({ index, draft }, changes),
    }),
    tools: isBid && button(say("Someone else"), () => openOutOfTurnBid(match, position, ask)),
  };
}

/** @type {(match: Match, position: Position) => Omit<Content, "table">} */
function playControls(match, position) {
  const [index, { form, unseen }] = [lastIndex(match), position];
  const hasRoom = hasRoomForUnknown(match.pages[index], form);
  return {
    prompt: turnPrompt(position),
    keys: packView(form.pack, unseen, play),
    tools: [
      button(sayIn("a card that nobody saw; a narrow button", "Not seen"), () => play(UNKNOWN), {
        disabled: !hasRoom,
      }),
      button(sayIn("some other play; a narrow button", "Other…"), () =>
        openIrregularPlay(match, index, form),
      ),
    ],
  };
}

/** @type {(match: Match, position: Position) => Content} */
export function byCard(match, position) {
  const [index, { form, ask, verdict }] = [lastIndex(match), position];
  const hasCards = movesOf(match.pages[index]).length > 0;
  const facts = form.opening.filter(({ field }) => field !== ask?.field || ask.append);
  // Offer only the optional asks that don't already have a button among the facts.
  const extras = position.optional.filter(
    ({ field }) => !facts.some((fact) => fact.field === field && fact.optional),
  );
  const offers = extras.map((extra) =>
    button(`+ ${extra.label}`, () => openAsk(match, index, form, extra), { class: "offer" }),
  );
  const shown = facts.filter(({ field }) => field !== "layout" || !hasCards);
  const factsView = el("div.facts", factKeys(match, index, form, verdict, shown), offers);
  return {
    table: hasCards
      ? [trickView(match, position), faceUpView(position.faceUp), factsView]
      : [factsView, !ask && trickView(match, position)],
    ...(ask ? openingControls(match, position, ask) : playControls(match, position)),
  };
}
