// The screen for entering a hand by its result.

import { LANGUAGE, say, sayIn, sayPlural } from "../../app/language.js";
import { button, el } from "../../components/dom.js";
import { findingText } from "../../components/finding.js";
import { labelled, signed } from "../../components/words.js";
import { answerAsk } from "../actions/playing.js";
import {
  answerStep,
  correctResult,
  editDraft,
  resultEntry,
  saveResult,
} from "../actions/results.js";
import { lookUp } from "../live/checking.js";
import { resultQuestion } from "../live/questions.js";
import {
  currentStep,
  fieldsOf,
  namedIn,
  remainder,
  settled,
  stepsOf,
  typedNumber,
} from "../live/result.js";
import { handIndexOf } from "../state/findings.js";
import { movesOf } from "../state/match.js";
import { askKeys, keysView } from "./asks.js";
import { choiceView, sideName } from "./choices.js";
import { factKeys, namesFor } from "./facts.js";
import { keypad } from "./keypad.js";
import { cardLabel } from "./pack.js";

/** @import { Child, View } from "../../components/dom.js" */
/** @import { ResultEntry } from "../actions/results.js" */
/** @import { Step } from "../live/result.js" */
/** @import { Match } from "../state/match.js" */
/** @import { Content } from "./content.js" */

const MAX_FIGURE_KEYS = 20;

/** @type {(label: string, action: () => void) => View} */
const wholeKey = (label, action) => keysView("few", button(label, action, { class: "whole" }));

/** @param {Step} step */
const stepLabel = ({ ask, side, card }) =>
  side ? sideName(side) : card ? cardLabel(card) : ask.label;

/** @param {Step} step */
function promptFor(step) {
  const { ask, side, card } = step;
  if (!side) return card ? labelled(stepLabel(step), ask.question) : ask.question;
  // Use lower case only in English, as a language such as German capitalises its nouns.
  return labelled(stepLabel(step), LANGUAGE === "en" ? ask.label.toLowerCase() : ask.label);
}

/** @type {(entry: ResultEntry, step: Step, isDue: boolean) => View} */
function stepRow(entry, step, isDue) {
  const { key, ask, value, isFilledIn } = step;
  const typed = isDue && step.side && entry.draft.typed?.replace("-", "−");
  const isStale = isFilledIn && entry.draft.typed; // it depends on the figure being typed
  const shown = typed || (value === undefined || isStale ? "" : choiceView(ask, value));
  return button(
    [
      el("span", stepLabel(step)),
      isFilledIn &&
        !isStale &&
        el("small", sayIn("a figure that Cardref worked out from the others", "filled in")),
      el("b", shown),
    ],
    () => editDraft({ ...entry, draft: settled(entry.draft) }, { at: key }),
    { key, "aria-current": isDue && "step" },
  );
}

/** @type {(entry: ResultEntry, steps: Step[], due?: Step) => Child} */
function remainderView({ draft }, steps, due) {
  const { ask } = steps.find((step) => step.ask.tally) ?? {};
  if (!ask?.tally || (due && !due.side)) return null;
  const typed = typedNumber(draft.typed);
  const isTyping = due?.side && typed !== undefined;
  const left = remainder(
    ask,
    steps
      .filter((step) => !(isTyping && step.isFilledIn && step !== due))
      .map((step) => (isTyping && step === due ? { ...step, value: typed } : step)),
  );
  const { total, may_fall_short } = ask.tally;
  const isWrong = !due && (left < 0 || (left > 0 && !may_fall_short));
  const text = isWrong
    ? say("That makes {sum}, but a hand has {total}.", {
        sum: signed(total - left),
        total: signed(total),
      })
    : say("Left to account for: {left} of {total}", { left: signed(left), total: signed(total) });
  return el("p.remainder", { class: isWrong && "wrong" }, text);
}

/**
 * Says, before the hand is saved, if figures that add up are still impossible.
 * @type {(match: Match, index: number, steps: Step[]) => Child}
 */
function impossibleView(match, index, steps) {
  const { findings = [] } = lookUp(resultQuestion(match, index, fieldsOf(steps))) ?? {};
  const fault = findings.find((entry) => entry.kind === "mismatch" && handIndexOf(entry) === index);
  return fault && el("p.remainder.wrong", { role: "alert" }, findingText(fault));
}

/** @type {(entry: ResultEntry, due: Step) => Child} */
function figureKeys(entry, due) {
  const { least = -1, most = Number.POSITIVE_INFINITY } = due.ask.tally ?? {};
  if (most - least < MAX_FIGURE_KEYS) {
    const figures = Array.from({ length: most - least + 1 }, (_, i) => least + i);
    return keysView(
      "numbers",
      figures.map((figure) => button(signed(figure), () => answerStep(entry, due, figure))),
    );
  }
  const { typed = "" } = entry.draft;
  const figure = typedNumber(typed);
  const keep =
    due.value === undefined ? null : () => editDraft(entry, { at: undefined, typed: undefined });
  const finish = figure === undefined ? keep : () => answerStep(entry, due, figure);
  return keypad(typed, (typed) => editDraft(entry, { typed, at: due.key }), finish, least < 0);
}

/** @type {(match: Match, entry: ResultEntry, steps: Step[], due: Step) => Child} */
function stepKeys(match, entry, steps, due) {
  const [{ index, draft, form }, { ask }] = [entry, due];
  /** @param {unknown} value */
  const reply = (value) => answerStep(entry, due, value);
  if (due.side) return figureKeys(entry, due);
  if (due.card)
    return keysView(
      "few",
      ask.sides?.map((side) => button(sideName(side), () => reply(side))),
    );
  const taken = ask.kind === "players" ? namedIn(steps) : [];
  const names = namesFor(match, index, ask).filter((name) => !taken.includes(name));
  const picked = draft.picked ?? (ask.kind === "players" ? due.value : undefined);
  return [
    askKeys({
      ...{ ask, names, pack: form.pack },
      // The rest of the form may depend on the dealer, so the dealer is recorded at once.
      answer: ask.field === "dealer" ? (choice) => answerAsk(index, ask, choice) : reply,
      input: { ...draft, picked },
      setInput: (changes) => editDraft(entry, { ...changes, at: due.key }),
    }),
    ask.optional && wholeKey(say("Nobody"), () => reply(null)),
  ];
}

/** @type {(match: Match, index: number) => Content | null} Null until the form is known. */
export function byResult(match, index) {
  const entry = resultEntry(match, index);
  if (!entry) return null;
  const { form, verdict, asks, draft } = entry;
  const steps = stepsOf(asks, draft.given);
  const due = currentStep(steps, draft);
  const facts = form.opening.filter(
    ({ optional, field }) => optional && !steps.some(({ ask }) => ask.field === field),
  );
  const count = movesOf(match.pages[index]).length;
  const warning = sayPlural(
    "This result will take the place of {count} card.",
    "This result will take the place of {count} cards.",
    count,
    { count },
  );
  const rows = steps.map((step) => stepRow(entry, step, step === due));
  const save = button(say("Save the hand"), () => saveResult(entry), {
    class: "whole primary",
    "data-follows": "",
  });
  const others = asks
    .filter(({ kind }) => kind === "instead" && due === steps[0])
    .map(({ field, label, choices }) =>
      wholeKey(label, () => saveResult(entry, { [field]: choices[0] })),
    );
  return {
    table: [
      el("div.facts", factKeys(match, index, form, verdict, facts)),
      count > 0 && el("p", warning),
      el("div.steps", rows),
    ],
    prompt: due ? promptFor(due) : say("Is that right?"),
    keys: [
      (!due && impossibleView(match, index, steps)) || remainderView(entry, steps, due),
      due ? stepKeys(match, entry, steps, due) : keysView("few", save),
      others,
    ],
    tools: match.correcting !== undefined && button(say("Cancel"), () => correctResult()),
  };
}
