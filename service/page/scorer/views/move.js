// The dialog for entering one move in detail, to correct it or to record an irregular play.

import { say, sayIn } from "../../app/language.js";
import { closePopup } from "../../app/popups.js";
import { changeScorer } from "../../app/store.js";
import { UNKNOWN } from "../../components/cards.js";
import { actions, button, el, hint } from "../../components/dom.js";
import { fillIn, named } from "../../components/words.js";
import { changeMove, insertMove, removeMove } from "../actions/correcting.js";
import { play } from "../actions/playing.js";
import { unseenCards } from "../live/position.js";
import { movesOf, playing } from "../state/match.js";
import { cardOf, parseMove, takenBy, without } from "../state/moves.js";
import { moveView } from "./choices.js";
import { cardLabel, packView } from "./pack.js";
import { openMatchPopup } from "./parts.js";

/** @import { Child, View } from "../../components/dom.js" */
/** @import { Form } from "../live/forms.js" */
/** @import { Match, Page } from "../state/match.js" */
/** @import { Move, ParsedMove } from "../state/moves.js" */

/** @type {(page: Page, form: Form) => boolean} */
export const hasRoomForUnknown = (page, { most_unknown }) =>
  movesOf(page).filter((move) => [cardOf(move), ...takenBy(move)].includes(UNKNOWN)).length <
  most_unknown;

/** @type {(label: Child, isOn: boolean, choose: () => void) => View} */
const toggle = (label, isOn, choose) => button(label, choose, { "aria-pressed": String(isOn) });

/** @type {(title: string, ...keys: Child[]) => View} */
const group = (title, ...keys) => el("fieldset", el("legend", title), actions(keys));

/** @type {(page: Page, moveIndex: number) => string[]} */
function faceUpBefore(page, moveIndex) {
  const earlier = movesOf(page).slice(0, moveIndex);
  const left = earlier.filter((move) => takenBy(move).length === 0).map(cardOf);
  return without([...(page.hand.layout ?? []), ...left], earlier.flatMap(takenBy));
}

/**
 * @param {string} title
 * @param {{ index: number, form: Form, moveIndex: number }} where
 * @param {Partial<ParsedMove>} move If it has no `takes`, the service works out the capture.
 * @param {(move: Move, match: Match) => void} save
 * @param {(match: Match, move: Partial<ParsedMove>) => Child} [extra]
 */
function openMoveEditor(title, { index, form, moveIndex }, move, save, extra) {
  let isPicking = !move.card;
  /** @param {Partial<ParsedMove>} changes */
  function set(changes, picking = false) {
    [move, isPicking] = [{ ...move, ...changes }, picking];
    changeScorer();
  }
  /** @param {string} card */
  const pick = (card) => set({ card, takes: undefined, as: undefined });

  /** @param {Page} page */
  function takesKeys(page) {
    const { takes } = move;
    /** @param {string} card */
    const flip = (card) =>
      takes?.includes(card) ? without(takes, [card]) : [...(takes ?? []), card];
    const cards = [...new Set([...faceUpBefore(page, moveIndex), ...(takes ?? [])])];
    return group(
      sayIn("heading of the cards that a card captures", "It takes"),
      toggle(sayIn("what a card captures", "What it must"), !takes, () =>
        set({ takes: undefined }),
      ),
      toggle(sayIn("what a card captures", "Nothing"), takes?.length === 0, () =>
        set({ takes: [] }),
      ),
      cards.map((card) =>
        toggle(cardLabel(card), Boolean(takes?.includes(card)), () => set({ takes: flip(card) })),
      ),
    );
  }

  openMatchPopup(title, (match) => {
    const page = match.pages[index];
    const { card, player, takes, as } = move;
    if (isPicking || !card) {
      const unseen = button(
        sayIn("a card that nobody saw; a narrow button", "Not seen"),
        () => pick(UNKNOWN),
        { disabled: !hasRoomForUnknown(page, form) },
      );
      return [packView(form.pack, unseenCards(page, form), pick, "faded"), actions(unseen)];
    }
    const finish = () => [
      closePopup(),
      save(player || takes || as ? { ...move, card } : card, match),
    ];
    return [
      el(
        "p.chosen",
        moveView({ card, as }),
        button(say("Another card"), () => set({}, true)),
      ),
      group(
        say("Played by"),
        toggle(sayIn("who played a card", "Whoever was due"), !player, () =>
          set({ player: undefined }),
        ),
        playing(match, index).map((name) =>
          toggle(named(name), name === player, () => set({ player: name })),
        ),
      ),
      form.hasCaptures && takesKeys(page),
      extra?.(match, move),
      button(say("Save the card"), finish, { class: "primary whole" }),
    ];
  });
}

/**
 * The index of another move that has this card, if the pack has no copy of the card left.
 * @type {(page: Page, form: Form, moveIndex: number, card?: string) => number | undefined}
 */
function duplicateIndex(page, form, moveIndex, card = UNKNOWN) {
  const moves = movesOf(page).map(cardOf);
  const hasNoCopyLeft =
    card !== UNKNOWN && card !== moves[moveIndex] && !unseenCards(page, form).includes(card);
  return hasNoCopyLeft && moves.includes(card) ? moves.indexOf(card) : undefined;
}

/** @type {(form: Form, moveIndex: number, card: string) => View} */
function swapHint({ round_name, size }, moveIndex, card) {
  const sentence =
    round_name === "turn"
      ? say("That card is in turn {number}, where {card} will take its place.")
      : say("That card is in trick {number}, where {card} will take its place.");
  return hint(
    fillIn(sentence, { number: Math.floor(moveIndex / size) + 1, card: cardLabel(card) }),
  );
}

/** @type {(index: number, form: Form, moveIndex: number) => void} */
export const openInsert = (index, form, moveIndex) =>
  openMoveEditor(say("A card that was missed"), { index, form, moveIndex }, {}, (move) =>
    insertMove(index, moveIndex, move),
  );

/** @type {(match: Match, index: number, form: Form) => void} */
export const openIrregularPlay = (match, index, form) =>
  openMoveEditor(
    say("What was played?"),
    { index, form, moveIndex: movesOf(match.pages[index]).length },
    {},
    play,
  );

/** @type {(index: number, form: Form, moveIndex: number, recorded: Move) => void} */
export function openMove(index, form, moveIndex, recorded) {
  /** @type {(move: Move, match: Match) => void} */
  const save = (move, { pages }) =>
    changeMove(index, moveIndex, move, duplicateIndex(pages[index], form, moveIndex, cardOf(move)));
  openMoveEditor(
    say("Fix a card"),
    { index, form, moveIndex },
    parseMove(recorded),
    save,
    ({ pages }, { card }) => {
      const duplicate = duplicateIndex(pages[index], form, moveIndex, card);
      return [
        duplicate !== undefined && swapHint(form, duplicate, cardOf(recorded)),
        actions(
          button(sayIn("a bid or a card", "Remove it"), () => [
            closePopup(),
            removeMove(index, moveIndex),
          ]),
          button(say("A card was missed before it"), () => [
            closePopup(),
            openInsert(index, form, moveIndex),
          ]),
        ),
      ];
    },
  );
}
