// The keys for answering an ask, by its kind. What isn't among its choices can be entered too.

import { say, sayIn } from "../../language.js";
import { button, el } from "../../views/dom.js";
import { named, signed } from "../../views/words.js";
import { cardOf } from "../state/moves.js";
import { change } from "../state/store.js";
import { choiceView } from "./choices.js";
import { keypad, numberIn } from "./keypad.js";
import { packView } from "./pack.js";
import { closePopup, openPopup } from "./popup.js";

/**
 * @import { Ask } from "#api"
 * @import { Child } from "../../views/dom.js"
 * @import { Draft } from "../state/match.js"
 * @typedef {Pick<Draft, "typed" | "picked">} Jotting
 *
 * @typedef {object} Asking
 * @property {Ask} ask
 * @property {string[]} names Who could be named.
 * @property {string[]} pack
 * @property {(choice: any) => void} answer
 * @property {Jotting} jotted An answer that is half given.
 * @property {(parts: Jotting) => void} jot
 */

const SUITS = ["S", "H", "C", "D"];
const MOST_NUMBERS = 21;

/** @type {(shape: string, ...keys: Child[]) => HTMLElement} */
export const keysView = (shape, ...keys) => el("div", { class: `choices ${shape}` }, keys);

/** @type {(asking: Pick<Asking, "ask" | "answer">, all: unknown[]) => HTMLElement[]} */
const keysFor = ({ ask, answer }, all) =>
  all.map((choice) =>
    button(choiceView(ask, choice), () => answer(choice), {
      class: choice !== null && !ask.choices.some((one) => one === choice) && "unlikely",
    }),
  );

/**
 * Keys that each tick a name.
 * @type {(names: string[], picked: string[], pick: (picked: string[]) => void) => HTMLElement[]}
 */
export const nameToggles = (names, picked, pick) =>
  names.map((name) => {
    const isPicked = picked.includes(name);
    const then = names.filter((one) => (one === name ? !isPicked : picked.includes(one)));
    return button(named(name), () => pick(then), { "aria-pressed": String(isPicked) });
  });

/** @param {Asking} asking */
function playersKeys({ names, answer, jotted: { picked = [] }, jot }) {
  const finish = button(
    picked.length > 0 ? sayIn("go on to the next step", "Next") : say("Nobody"),
    () => answer(picked),
    {
      class: `whole ${picked.length > 0 ? "primary" : ""}`,
    },
  );
  return keysView(
    names.length > 6 ? "many" : "few",
    nameToggles(names, picked, (picked) => jot({ picked })),
    finish,
  );
}

/** @param {Asking} asking */
function numberKeys({ ask, answer, jotted: { typed }, jot }) {
  if (typed !== undefined) {
    const number = numberIn(typed);
    const finish = number === undefined ? null : () => answer(number);
    const back = button(say("Back to the list"), () => jot({ typed: undefined }));
    return [
      el(
        "div",
        { class: "typed" },
        el("output", {}, number === undefined ? "…" : signed(number)),
        back,
      ),
      keypad(typed, (typed) => jot({ typed }), finish, false),
    ];
  }
  const numbers = ask.choices.filter((one) => typeof one === "number");
  const round = numbers.filter((one, at) => at === 0 || one % 5 === 0);
  const shown = (numbers.length > MOST_NUMBERS ? round : numbers).slice(0, MOST_NUMBERS);
  const words = ask.choices.filter((one) => typeof one !== "number");
  return keysView(
    "numbers",
    keysFor({ ask, answer }, shown),
    button(say("Another number"), () => jot({ typed: "" }), { class: "wide" }),
    words.map((word) =>
      button(choiceView(ask, word), () => answer(word), {
        class: "whole primary",
      }),
    ),
  );
}

/** @param {Asking} asking */
function cardKeys({ ask, pack, answer, jotted: { picked }, jot }) {
  const choices = ask.choices.map(String);
  /** @param {string} card */
  const waysOf = (card) => choices.filter((one) => cardOf(one) === card);
  if (picked) {
    const back = button(say("Another card"), () => jot({ picked: undefined }), { class: "whole" });
    const keys = waysOf(picked[0]).map((way) =>
      button(choiceView(ask, way === picked[0] ? `1st ${way}` : way), () => answer(way)),
    );
    return keysView("few", keys, back);
  }
  /** @param {string} card */
  const pick = (card) =>
    waysOf(card).length > 1 ? jot({ picked: [card] }) : answer(waysOf(card)[0] ?? card);
  return packView(pack, choices.map(cardOf), pick, ask.field === "layout" ? "gone" : "faded");
}

/** @type {(asking: Asking) => Child} */
export function askKeys(asking) {
  const { ask, names } = asking;
  if (ask.kind === "card") return cardKeys(asking);
  if (ask.kind === "number") return numberKeys(asking);
  if (ask.kind === "players") return playersKeys(asking);
  const all = { player: names, suit: SUITS }[ask.kind] ?? ask.choices;
  // The same names for another question are other keys.
  const keys = keysView(all.length > 6 ? "many" : "few", keysFor(asking, all));
  return el("div", { "data-key": ask.field }, keys);
}

/**
 * Ask it aside from the next entry.
 * @type {(asking: Omit<Asking, "jotted" | "jot">, more?: () => Child) => void}
 */
export function askAside(asking, more) {
  /** @type {Jotting} */
  let jotted = {};
  /** @param {Jotting} parts */
  function jot(parts) {
    jotted = { ...jotted, ...parts };
    change();
  }
  /** @param {unknown} choice */
  function answer(choice) {
    closePopup();
    asking.answer(choice);
  }
  openPopup(asking.ask.question, () => [more?.(), askKeys({ ...asking, answer, jotted, jot })]);
}
