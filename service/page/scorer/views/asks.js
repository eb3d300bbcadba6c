// The keys (buttons) that answer an ask, which is a question from the service about a hand.
// Answers outside an ask's choices can be entered too.

import { say, sayIn } from "../../app/language.js";
import { closePopup, openPopup } from "../../app/popups.js";
import { changeScorer } from "../../app/store.js";
import { button, el, hint } from "../../components/dom.js";
import { signed } from "../../components/words.js";
import { typedNumber } from "../live/result.js";
import { cardOf } from "../state/moves.js";
import { choiceView, nameWithCount } from "./choices.js";
import { keypad } from "./keypad.js";
import { packView } from "./pack.js";

/** @import { Ask } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { Draft } from "../state/match.js" */

/**
 * @typedef {Pick<Draft, "typed" | "picked">} PartialAnswer
 *
 * @typedef {object} AskRequest
 * @property {Ask} ask
 * @property {string[]} names The players who could be the answer.
 * @property {string[]} pack
 * @property {(choice: any) => void} answer
 * @property {PartialAnswer} input The part of the answer that has been entered so far.
 * @property {(changes: PartialAnswer) => void} setInput
 */

const SUITS = ["S", "H", "C", "D"];
const MAX_NUMBERS = 21;

/** @type {(shape: string, ...keys: Child[]) => View} */
export const keysView = (shape, ...keys) => el("div", { class: `choices ${shape}` }, keys);

/** @type {(request: Pick<AskRequest, "ask" | "answer">, choices: unknown[]) => View[]} */
const keysFor = ({ ask, answer }, choices) =>
  choices.map((choice) =>
    button(choiceView(ask, choice), () => answer(choice), {
      class: choice !== null && !ask.choices.some((offered) => offered === choice) && "unlikely",
    }),
  );

/**
 * A tap lists a player once more, or takes them off once they are listed `most` times.
 * @type {(names: string[], picked: string[], pick: (picked: string[]) => void, most?: number) => View[]}
 */
export function nameToggles(names, picked, pick, most = 1) {
  /** @param {string} name */
  const countOf = (name) => picked.filter((player) => player === name).length;
  return names.map((name) => {
    const next = names.flatMap((player) =>
      Array((countOf(player) + Number(player === name)) % (most + 1)).fill(player),
    );
    return button(nameWithCount(picked, name), () => pick(next), {
      "aria-pressed": String(picked.includes(name)),
    });
  });
}

/** @param {AskRequest} request */
function playersKeys({ ask: { repeats = 1 }, names, answer, input: { picked = [] }, setInput }) {
  const finish = button(
    picked.length > 0 ? sayIn("go on to the next step", "Next") : say("Nobody"),
    () => answer(picked),
    { class: `whole ${picked.length > 0 ? "primary" : ""}` },
  );
  return keysView(
    names.length > 6 ? "many" : "few",
    nameToggles(names, picked, (picked) => setInput({ picked }), repeats),
    repeats > 1 && hint(say("Tap a name again for each further share.")),
    finish,
  );
}

/** @param {AskRequest} request */
function numberKeys({ ask, answer, input, setInput }) {
  const hasList = ask.field !== "side_points"; // it has too many likely values for a list
  const { typed = hasList ? undefined : "" } = input;
  if (typed !== undefined) {
    const number = typedNumber(typed);
    const finish = number === undefined ? null : () => answer(number);
    const back = button(say("Back to the list"), () => setInput({ typed: undefined }));
    return [
      el("div.typed", el("output", number === undefined ? "…" : signed(number)), hasList && back),
      keypad(typed, (typed) => setInput({ typed }), finish, false),
    ];
  }
  const numbers = ask.choices.filter((choice) => typeof choice === "number");
  const roundNumbers = numbers.filter((number, i) => i === 0 || number % 5 === 0);
  const shown = (numbers.length > MAX_NUMBERS ? roundNumbers : numbers).slice(0, MAX_NUMBERS);
  const words = ask.choices.filter((choice) => typeof choice !== "number");
  return keysView(
    "numbers",
    keysFor({ ask, answer }, shown),
    button(say("Another number"), () => setInput({ typed: "" }), { class: "wide" }),
    words.map((word) =>
      button(choiceView(ask, word), () => answer(word), { class: "whole primary" }),
    ),
  );
}

/** @param {AskRequest} request */
function cardKeys({ ask, pack, answer, input: { picked }, setInput }) {
  const choices = ask.choices.map(String);
  /** @param {string} card */
  const waysOf = (card) => choices.filter((choice) => cardOf(choice) === card);
  if (picked) {
    const back = button(say("Another card"), () => setInput({ picked: undefined }), {
      class: "whole",
    });
    const keys = waysOf(picked[0]).map((way) =>
      button(choiceView(ask, way === picked[0] ? `1st ${way}` : way), () => answer(way)),
    );
    return keysView("few", keys, back);
  }
  /** @param {string} card */
  const pick = (card) =>
    waysOf(card).length > 1 ? setInput({ picked: [card] }) : answer(waysOf(card)[0] ?? card);
  return packView(pack, choices.map(cardOf), pick, ask.field === "layout" ? "gone" : "faded");
}

/** @type {(request: AskRequest) => Child} */
export function askKeys(request) {
  const { ask, names } = request;
  if (ask.kind === "card") return cardKeys(request);
  if (ask.kind === "number") return numberKeys(request);
  if (ask.kind === "players") return playersKeys(request);
  const suits = ask.choices.includes("none") ? [...SUITS, "none"] : SUITS;
  const choices = { player: names, suit: suits }[ask.kind] ?? ask.choices;
  // The key stops these buttons from being reused for another question.
  const keys = keysView(choices.length > 6 ? "many" : "few", keysFor(request, choices));
  return el("div", { key: ask.field, "data-key": ask.field }, keys);
}

/** @type {(request: Omit<AskRequest, "input" | "setInput">, extra?: () => Child) => void} */
export function askInPopup(request, extra) {
  /** @type {PartialAnswer} */
  let input = {};
  /** @param {PartialAnswer} changes */
  function setInput(changes) {
    input = { ...input, ...changes };
    changeScorer();
  }
  /** @param {unknown} choice */
  function answer(choice) {
    closePopup();
    request.answer(choice);
  }
  openPopup(request.ask.question, () => [
    extra?.(),
    askKeys({ ...request, answer, input, setInput }),
  ]);
}
