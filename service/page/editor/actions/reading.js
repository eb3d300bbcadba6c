// Asks the service how it reads the editor's sheet, and changes that reading.

import { run } from "../../app/jobs.js";
import { say } from "../../app/language.js";
import { areSame, state, watch } from "../../app/store.js";
import { withAnswers } from "../../files/drafts.js";
import { withText } from "../../files/reading.js";
import { kindOf } from "../../files/spelling.js";
import { key } from "../../server/key.js";
import * as routes from "../../server/routes.js";
import { changeEditor, currentRuling, editor, inputsOf, step } from "../state/editor.js";
import { check, judge, leagueKey } from "./checking.js";

const PAUSE_MILLISECONDS = 600; // after the last keystroke

let timer = 0;

function mayBeASheet() {
  const [{ work, sheet }, ruling] = [editor(), currentRuling()];
  if (sheet?.separator && sheet.draftId === work.draft.id) return true;
  const hasCells = ruling?.faults?.some(({ cell }) => cell);
  return hasCells || kindOf(work.draft.text, ruling?.verdict?.source?.format) === "sheet";
}

/** A failure isn't reported, as the grid can be edited without a reading. Checking reports it. */
async function fetchReading() {
  const [{ work, sheet: old }, editing] = [editor(), state.editing];
  const inputs = inputsOf(work);
  if (!mayBeASheet() || (old?.inputs && areSame(old.inputs, inputs))) return;
  const reading = await routes.reading(work, { leagueKey: leagueKey() ?? key }).catch(() => null);
  if (!reading || editing !== state.editing || !areSame(inputs, inputsOf(editor().work))) return;
  const { id: draftId, text } = work.draft;
  const lines = text.split("\n").length;
  // A half-typed cell can make a sheet unreadable. The grid mustn't jump or vanish meanwhile.
  const isSame = old?.separator && old.draftId === draftId && editor().view === "grid";
  const keepsRoles = isSame && reading.tables.length === 0 && old.lines === lines;
  const separator = reading.separator ?? (isSame ? old.separator : null);
  const usedAnswers = [...(old?.usedAnswers ?? []), ...reading.answers];
  const sheet = { draftId, separator, inputs, lines, usedAnswers: [...new Set(usedAnswers)] };
  changeEditor({ sheet: { ...sheet, reading: keepsRoles ? old.reading : reading } });
}

export function keepReadingCurrent() {
  watch(
    () => [state.visit, state.editing, editor().work, editor().view, editor().ruling],
    () => {
      clearTimeout(timer);
      const { view, burst, isChecked, work, sheet, file } = editor();
      if (view === "typing" || state.visit.page !== (file ? "league" : "check")) return;
      const isTyping = burst !== null && !isChecked && sheet?.draftId === work.draft.id;
      timer = setTimeout(fetchReading, isTyping ? PAUSE_MILLISECONDS : 0);
    },
  );
}

/** @param {string} answer */
export function giveAnswer(answer) {
  const { draft } = editor().work;
  step({ draft: { ...draft, answers: withAnswers(draft.answers, [answer]) } });
  check();
}

export function forgetAnswers() {
  step({ draft: { ...editor().work.draft, answers: [] } });
  check();
}

/** @param {string} charset Reads the file's bytes again in this encoding. */
export function chooseEncoding(charset) {
  const { draft } = editor().work;
  const unread = {
    ...draft,
    text: "",
    original: draft.original && { ...draft.original, text: "" },
  };
  run(say("Opening…"), async (signal) => {
    const decoded = await withText(unread, { signal, leagueKey: leagueKey() }, charset);
    step({ draft: decoded });
    await judge(signal);
  });
}
