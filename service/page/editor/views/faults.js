// Lists the faults and the questions that stop a text from being read, each with its line.

import { say } from "../../app/language.js";
import { banner, item } from "../../components/banner.js";
import { actions, button, el, hint, panel } from "../../components/dom.js";
import { choicesView } from "../../components/questions.js";
import { shortened } from "../../components/words.js";
import { giveAnswer } from "../actions/reading.js";
import { showsGrid } from "../state/editor.js";
import { showCell } from "./grid.js";
import { showLine } from "./text-box.js";

/** @import { Fault, Finding, Question } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { Ruling } from "../state/editor.js" */

const LONGEST_QUOTE = 160;

/**
 * A button that quotes the fault's line, and goes to that line in the editor.
 * @type {(fault: Fault | Finding, lines: string[]) => Child}
 */
export function sourceLine({ line, cell, params }, lines) {
  if (!line) return null;
  const label = el("b", cell ? say("Cell {cell}", { cell }) : say("Line {line}", { line }));
  const text = lines[line - 1]?.trim();
  if (!text) return el("span.source", label);
  const word = params["found"] ?? params["card"];
  const show = () =>
    showsGrid() ? showCell(line, cell) : showLine(line, typeof word === "string" ? word : "");
  const quote = el("code", shortened(text, LONGEST_QUOTE));
  return button([label, quote], show, { class: "source", title: say("Show this line") });
}

/** @type {(fault: Fault, lines: string[]) => View} */
function faultView(fault, lines) {
  const about = fault.parameter === "options" ? say("House rules") : fault.pointer;
  return item(
    "contradiction",
    about,
    el("p.said", fault.message),
    actions(sourceLine(fault, lines)),
  );
}

/** @type {(faults: Fault[], text: string, repaired: Child) => Child} */
export function faultsView(faults, text, repaired) {
  // A file of another kind has a fault in every field, and only the first fault is of use.
  if (faults[0].code === "not_a_record") return banner("bad", faults[0].message);
  const lines = text.split("\n");
  const advice = el("p", say("Nothing was scored. Put these right, and check again."));
  const items = faults.map((fault) => faultView(fault, lines));
  return [
    banner("bad", say("This can’t be read yet."), advice, repaired),
    panel("findings", say("What to fix"), el("ol", items)),
  ];
}

/** @type {(questions: Question[], faults: Fault[], text: string) => Child} One fault for each. */
export function questionsView(questions, faults, text) {
  const items = questions.map((question, index) =>
    item(
      "doubtful",
      question.worksheet,
      el("p.said", question.message),
      faults[index] && actions(sourceLine(faults[index], text.split("\n"))),
      choicesView(question, giveAnswer),
    ),
  );
  const advice = el("p", say("Nothing is scored until you have answered."));
  return [
    banner("doubtful", say("This can be read in more than one way."), advice),
    panel("findings", say("Questions"), el("ol", items)),
  ];
}

/**
 * Lists the earlier faults whose lines are unchanged, so that fixing one doesn't hide the rest.
 * @param {Ruling | null} ruling The ruling on an earlier version of the text.
 * @param {string} text
 */
export function leftToFix(ruling, text) {
  if (!ruling?.faults || ruling.questions) return null;
  const [old, lines] = [ruling.text.split("\n"), text.split("\n")];
  const shift = lines.length - old.length;
  const items = ruling.faults.flatMap((fault) => {
    const { line: oldLine = 0 } = fault;
    // A fault on line 1 may be about the whole text, so it may be fixed though line 1 is unchanged.
    if (oldLine <= 1) return [];
    const line = [oldLine, oldLine + shift].find((n) => lines[n - 1] === old[oldLine - 1]);
    const cell = line === oldLine ? fault.cell : "";
    return line ? faultView({ ...fault, line, cell }, lines) : [];
  });
  const about = hint(say("These lines had faults at the last check, and are as they were."));
  return items.length > 0 && [about, el("ol", items)];
}
