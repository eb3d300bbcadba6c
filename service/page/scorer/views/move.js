// One move, spelt out by hand: to correct it, or because what happened was not what should have.

import { say, sayIn } from "../../language.js";
import { UNKNOWN } from "../../views/cards.js";
import { button, el, hint } from "../../views/dom.js";
import { named, weave } from "../../views/words.js";
import { changeMove, insertMove, removeMove } from "../actions/correcting.js";
import { play } from "../actions/playing.js";
import { unwritten } from "../live/moment.js";
import { movesOf, playing } from "../state/match.js";
import { cardOf, spelt, takenBy, without } from "../state/moves.js";
import { change } from "../state/store.js";
import { moveView } from "./choices.js";
import { index, packView } from "./pack.js";
import { closePopup, openPopup } from "./popup.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Form } from "../live/forms.js"
 * @import { Match, Page } from "../state/match.js"
 * @import { Move, Spelt } from "../state/moves.js"
 */

/** @type {(page: Page, form: Form) => boolean} */
export const hasRoomForUnknown = (page, { most_unknown }) =>
  movesOf(page).filter((move) => [cardOf(move), ...takenBy(move)].includes(UNKNOWN)).length <
  most_unknown;

/** @type {(label: Child, isOn: boolean, choose: () => void) => HTMLElement} */
const toggle = (label, isOn, choose) => button(label, choose, { "aria-pressed": String(isOn) });

/** @type {(title: string, ...keys: Child[]) => HTMLElement} */
const group = (title, ...keys) =>
  el("fieldset", {}, el("legend", {}, title), el("div", { class: "actions" }, keys));

/**
 * What was played or laid out before it, and not taken.
 * @type {(page: Page, at: number) => string[]}
 */
function lyingBefore(page, at) {
  const earlier = movesOf(page).slice(0, at);
  const left = earlier.filter((move) => takenBy(move).length === 0).map(cardOf);
  return without([...(page.hand.layout ?? []), ...left], earlier.flatMap(takenBy));
}

/**
 * @param {string} title
 * @param {{ place: number, form: Form, at: number }} where
 * @param {Partial<Spelt>} move So far. Without `takes`, the service says what it could take.
 * @param {(move: Move, match: Match) => void} save
 * @param {(match: Match, move: Partial<Spelt>) => Child} [more]
 */
function openEditor(title, { place, form, at }, move, save, more) {
  let isPicking = !move.card;
  /** @param {Partial<Spelt>} parts */
  function set(parts, picking = false) {
    [move, isPicking] = [{ ...move, ...parts }, picking];
    change();
  }
  /** @param {string} card */
  const pick = (card) => set({ card, takes: undefined, as: undefined });

  /** @param {Page} page */
  function takesKeys(page) {
    const { takes } = move;
    /** @param {string} card */
    const flip = (card) =>
      takes?.includes(card) ? without(takes, [card]) : [...(takes ?? []), card];
    const cards = [...new Set([...lyingBefore(page, at), ...(takes ?? [])])];
    return group(
      sayIn("heading of the cards that a card captures", "It takes"),
      toggle(sayIn("what a card captures", "What it must"), !takes, () =>
        set({ takes: undefined }),
      ),
      toggle(sayIn("what a card captures", "Nothing"), takes?.length === 0, () =>
        set({ takes: [] }),
      ),
      cards.map((card) =>
        toggle(index(card), Boolean(takes?.includes(card)), () => set({ takes: flip(card) })),
      ),
    );
  }

  openPopup(title, (match) => {
    const page = match.pages[place];
    const { card, player, takes, as } = move;
    if (isPicking || !card) {
      const unseen = button(
        sayIn("a card that nobody saw; a narrow button", "Not seen"),
        () => pick(UNKNOWN),
        {
          disabled: !hasRoomForUnknown(page, form),
        },
      );
      return [
        packView(form.pack, unwritten(page, form), pick, "faded"),
        el("div", { class: "actions" }, unseen),
      ];
    }
    const finish = () => [
      closePopup(),
      save(player || takes || as ? { ...move, card } : card, match),
    ];
    return [
      el(
        "p",
        { class: "chosen" },
        moveView({ card, as }),
        button(say("Another card"), () => set({}, true)),
      ),
      group(
        say("Played by"),
        toggle(sayIn("who played a card", "Whoever was due"), !player, () =>
          set({ player: undefined }),
        ),
        playing(match, place).map((name) =>
          toggle(named(name), name === player, () => set({ player: name })),
        ),
      ),
      form.hasCaptures && takesKeys(page),
      more?.(match, move),
      button(say("Save the card"), finish, { class: "primary whole" }),
    ];
  });
}

/**
 * The other move that has this card, if the pack has no more of it.
 * @type {(page: Page, form: Form, at: number, card?: string) => number | undefined}
 */
function elsewhere(page, form, at, card = UNKNOWN) {
  const moves = movesOf(page).map(cardOf);
  const isSpent = card !== UNKNOWN && card !== moves[at] && !unwritten(page, form).includes(card);
  return isSpent && moves.includes(card) ? moves.indexOf(card) : undefined;
}

/** @type {(form: Form, at: number, card: string) => HTMLElement} */
function swapHint({ round_name, size }, at, card) {
  const sentence =
    round_name === "turn"
      ? say("That card is in turn {number}, where {card} will take its place.")
      : say("That card is in trick {number}, where {card} will take its place.");
  return hint(weave(sentence, { number: Math.floor(at / size) + 1, card: index(card) }));
}

/** @type {(place: number, form: Form, at: number) => void} */
export const openInsert = (place, form, at) =>
  openEditor(say("A card that was missed"), { place, form, at }, {}, (move) =>
    insertMove(place, at, move),
  );

/** @type {(match: Match, place: number, form: Form) => void} */
export const openOddPlay = (match, place, form) =>
  openEditor(
    say("What was played?"),
    { place, form, at: movesOf(match.pages[place]).length },
    {},
    play,
  );

/** @type {(place: number, form: Form, at: number, written: Move) => void} */
export function openMove(place, form, at, written) {
  /** @type {(move: Move, match: Match) => void} */
  const save = (move, { pages }) =>
    changeMove(place, at, move, elsewhere(pages[place], form, at, cardOf(move)));
  openEditor(
    say("Correct a card"),
    { place, form, at },
    spelt(written),
    save,
    ({ pages }, { card }) => {
      const other = elsewhere(pages[place], form, at, card);
      return [
        other !== undefined && swapHint(form, other, cardOf(written)),
        el(
          "div",
          { class: "actions" },
          button(sayIn("a bid or a card", "Remove it"), () => [
            closePopup(),
            removeMove(place, at),
          ]),
          button(say("A card was missed before it"), () => [
            closePopup(),
            openInsert(place, form, at),
          ]),
        ),
      ];
    },
  );
}
