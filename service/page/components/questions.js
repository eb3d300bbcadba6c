// The choices of a question about a file, each with the totals that it would give.

import { button, el } from "./dom.js";
import { joined, named, signed } from "./words.js";

/** @import { Question } from "#api" */
/** @import { View } from "./dom.js" */

/** @type {(question: Question, onChoose: (answer: string) => unknown) => View} */
export function choicesView({ choices }, onChoose) {
  const buttons = choices.map(({ answer, label, totals = {} }) => {
    const figures = Object.entries(totals).map(([name, total]) =>
      el("span", named(name), " ", signed(Number(total))),
    );
    const content = [el("b", label), figures.length > 0 && el("small", joined(figures, " · "))];
    return button(content, () => onChoose(answer));
  });
  return el("div.answers", buttons);
}
