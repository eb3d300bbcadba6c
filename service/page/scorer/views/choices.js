// Shows a move or another of an ask's choices, in words and cards.

import { say, sayIn } from "../../app/language.js";
import { suitName } from "../../components/cards.js";
import { fillIn, joined, labelled, listed, named, signed } from "../../components/words.js";
import { cardOf, parseMove } from "../state/moves.js";
import { cardLabel } from "./pack.js";

/** @import { Ask } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { Move } from "../state/moves.js" */

/** @param {string[]} names */
export const sideName = (names) =>
  listed([...new Set(names)].map((name) => nameWithCount(names, name)));

/** @type {(names: string[], name: string) => Child} Adds the count of a repeated name. */
export function nameWithCount(names, name) {
  const count = names.filter((other) => other === name).length;
  // Translators: a partner who has several shares of the score.
  return count > 1 ? fillIn(say("{name} ×{count}"), { name: named(name), count }) : named(name);
}

/** @param {string[]} cards */
export const cardsView = (cards) => joined(cards.map(cardLabel), " ");

/** @param {string} as What a card is led as. A game's own word is shown untranslated. */
export const declaredAs = (as) =>
  ({
    trump: sayIn("what a card is led as", "trump"),
    spade: sayIn("what a card is led as", "spade"),
  })[as] ?? as;

/** @param {string} code A card's code, or a called card such as 2nd AS. */
function calledCardView(code) {
  const card = cardLabel(cardOf(code));
  // Translators: of two packs, the copy of a called card that is played first.
  if (code.startsWith("1st ")) return fillIn(say("1st {card}"), { card });
  return code.startsWith("2nd ") ? fillIn(say("2nd {card}"), { card }) : card;
}

/** @param {Move} move */
export function moveView(move) {
  const { card: code, as, takes = [] } = parseMove(move);
  const copy = calledCardView(code);
  // Translators: as in "A♠ as trump".
  const card = as ? fillIn(say("{card} as {suit}"), { card: copy, suit: declaredAs(as) }) : copy;
  if (takes.length === 0) return card;
  return fillIn(say("{card} takes {cards}"), { card, cards: cardsView(takes) });
}

/** @type {(ask: Pick<Ask, "kind">, choice: any) => Child} */
export function choiceView({ kind }, choice) {
  if (choice === null || choice.length === 0) return say("Nobody");
  if (typeof choice === "boolean") return choice ? say("Yes") : say("No");
  if (typeof choice === "number") return signed(choice);
  if (Array.isArray(choice)) return sideName(choice);
  if (kind === "card" || kind === "lead") return moveView(choice);
  if (kind === "suit") return suitName(choice);
  if (kind === "player") return named(choice);
  if (choice.player) return labelled(named(choice.player), choiceView({ kind }, choice.bid));
  if (choice === "pass") return sayIn("in an auction", "Pass");
  return String(choice).replace(/^./, (first) => first.toUpperCase());
}
