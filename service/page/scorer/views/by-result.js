// The screen for keeping a hand by its result.

import { LANGUAGE, say, sayIn, sayPlural } from "../../language.js";
import { button, el } from "../../views/dom.js";
import { labelled, signed } from "../../views/words.js";
import { correctResult, give, jot, saveResult } from "../actions/counting.js";
import { answer } from "../actions/playing.js";
import { lookUp } from "../live/checking.js";
import { formIn, rememberedForm } from "../live/forms.js";
import { openingQuestion } from "../live/questions.js";
import { givenIn, leftOver, stepDue, stepsOf } from "../live/result.js";
import { movesOf, seatingOf } from "../state/match.js";
import { askKeys, keysView } from "./asks.js";
import { choiceView, sideName } from "./choices.js";
import { factKeys, namesFor } from "./facts.js";
import { keypad, numberIn } from "./keypad.js";
import { index } from "./pack.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Count } from "../actions/counting.js"
 * @import { Form } from "../live/forms.js"
 * @import { Step } from "../live/result.js"
 * @import { Match } from "../state/match.js"
 * @import { Scene } from "./scene.js"
 */

const MOST_FIGURE_KEYS = 20;

/** @param {Step} step */
const subject = ({ ask, side, card }) => (side ? sideName(side) : card ? index(card) : ask.label);

/** @param {Step} step */
function promptFor(step) {
  const { ask, side, card } = step;
  if (!side) return card ? labelled(subject(step), ask.question) : ask.question;
  // Another language may need the capital, as German does for a noun.
  return labelled(subject(step), LANGUAGE === "en" ? ask.label.toLowerCase() : ask.label);
}

/** @type {(count: Count, step: Step, isDue: boolean) => HTMLElement} */
function stepRow(count, step, isDue) {
  const { key, ask, value, isFilledIn } = step;
  const typed = isDue && step.side && count.draft.typed?.replace("-", "−");
  const shown = typed || (value === undefined ? "" : choiceView(ask, value));
  return button(
    [
      el("span", {}, subject(step)),
      isFilledIn &&
        !typed &&
        el("small", {}, sayIn("a figure that Cardref worked out from the others", "filled in")),
      el("b", {}, shown),
    ],
    () => jot(count, { at: key, typed: undefined, picked: undefined }),
    { "data-key": key, "aria-current": isDue && "step" },
  );
}

/** @type {(count: Count, steps: Step[], due?: Step) => Child} */
function leftView({ draft }, steps, due) {
  const { ask } = steps.find((step) => step.ask.tally) ?? {};
  if (!ask?.tally) return null;
  const typed = numberIn(draft.typed);
  const isTyping = due?.side && typed !== undefined;
  const left = leftOver(
    ask,
    steps
      .filter((step) => !(isTyping && step.isFilledIn && step !== due))
      .map((step) => (isTyping && step === due ? { ...step, value: typed } : step)),
  );
  const { total, may_fall_short } = ask.tally;
  const isWrong = !due && (left < 0 || (left > 0 && !may_fall_short));
  const words = isWrong
    ? say("That makes {sum}, but a hand has {total}.", {
        sum: signed(total - left),
        total: signed(total),
      })
    : say("Left to account for: {left} of {total}", { left: signed(left), total: signed(total) });
  return el("p", { class: `left ${isWrong ? "wrong" : ""}` }, words);
}

/** @type {(count: Count, due: Step) => Child} */
function figureKeys(count, due) {
  const { least = -1, most = Number.POSITIVE_INFINITY } = due.ask.tally ?? {};
  if (most - least < MOST_FIGURE_KEYS) {
    const figures = Array.from({ length: most - least + 1 }, (_, at) => least + at);
    return keysView(
      "numbers",
      figures.map((one) => button(signed(one), () => give(count, due, one))),
    );
  }
  const { typed = "" } = count.draft;
  const figure = numberIn(typed);
  const keep =
    due.value === undefined ? null : () => jot(count, { at: undefined, typed: undefined });
  const finish = figure === undefined ? keep : () => give(count, due, figure);
  return keypad(typed, (typed) => jot(count, { typed }), finish, least < 0);
}

/** @type {(match: Match, count: Count, form: Form, steps: Step[], due: Step) => Child} */
function stepKeys(match, count, form, steps, due) {
  const [{ place, draft }, { ask }] = [count, due];
  /** @param {unknown} value */
  const reply = (value) => give(count, due, value);
  if (due.side) return figureKeys(count, due);
  if (due.card)
    return keysView(
      "few",
      ask.sides?.map((side) => button(sideName(side), () => reply(side))),
    );
  const alreadyNamed = steps.filter((step) => step.ask.kind === "player").map(({ value }) => value);
  const names = namesFor(match, place, ask).filter(
    (name) => ask.kind !== "players" || !alreadyNamed.includes(name),
  );
  const picked = draft.picked ?? (ask.kind === "players" ? due.value : undefined);
  return [
    askKeys({
      ...{ ask, names, pack: form.pack },
      // The rest of the form may depend on the dealer, so the service must hear of that first.
      answer: ask.field === "dealer" ? (choice) => answer(place, ask, choice) : reply,
      jotted: { ...draft, picked },
      jot: (parts) => jot(count, parts),
    }),
    ask.optional &&
      keysView(
        "few",
        button(say("Nobody"), () => reply(null), { class: "whole primary" }),
      ),
  ];
}

/**
 * Nothing, until it is known what the result asks for.
 * @type {(match: Match, place: number) => Scene | null}
 */
export function byResult(match, place) {
  const page = match.pages[place];
  const judged = lookUp(openingQuestion(match, place))?.hands[place];
  const form = judged?.next ? formIn(judged.next) : rememberedForm(match, place);
  if (!form) return null;
  const asks = form.result.filter(({ field }) => !(field in seatingOf(page.hand)));
  const draft = page.draft ?? { given: givenIn(asks, page.hand) };
  const [count, steps] = [{ place, asks, draft }, stepsOf(asks, draft.given)];
  const due = stepDue(steps, draft);
  const facts = form.opening.filter(
    ({ optional, field }) => optional && !steps.some(({ ask }) => ask.field === field),
  );
  const instead = asks.filter(({ kind }) => kind === "instead" && due === steps[0]);
  const cards = movesOf(page).length;
  const left = leftView(count, steps, due);
  return {
    table: [
      el("div", { class: "facts" }, factKeys(match, place, form, judged, facts)),
      cards > 0 &&
        el(
          "p",
          {},
          sayPlural(
            "This result will take the place of {count} card.",
            "This result will take the place of {count} cards.",
            cards,
            { count: cards },
          ),
        ),
      el(
        "div",
        { class: "steps" },
        steps.map((step) => stepRow(count, step, step === due)),
      ),
    ],
    prompt: due ? promptFor(due) : say("Is that right?"),
    keys: [
      left,
      due
        ? stepKeys(match, count, form, steps, due)
        : keysView(
            "few",
            button(say("Save the hand"), () => saveResult(count), {
              class: "whole primary",
              "data-follows": true,
            }),
          ),
      instead.map(({ field, label, choices }) =>
        keysView(
          "few",
          button(label, () => saveResult(count, { [field]: choices[0] }), { class: "whole" }),
        ),
      ),
    ],
    tools:
      match.correcting !== undefined && button(say("Leave it as it was"), () => correctResult()),
  };
}
