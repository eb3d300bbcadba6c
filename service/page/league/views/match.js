// One of a league's matches: its ruling and replay, or its file in an editor.

import { addressParts } from "../../app/address.js";
import { say } from "../../app/language.js";
import { confirmDiscard } from "../../app/popups.js";
import { actions, button, el, hint, memo, printButton } from "../../components/dom.js";
import { sentences } from "../../components/words.js";
import { editor, hasUnsavedChanges } from "../../editor/state/editor.js";
import { entryView, rulesView } from "../../editor/views/entry.js";
import { canSetRules, resultsView } from "../../editor/views/results.js";
import { findingsView } from "../../verdict/findings.js";
import { verdictView } from "../../verdict/verdict.js";
import { decide } from "../actions/directing.js";
import { discardChanges, saveToLeague } from "../actions/fixing.js";
import { isDirector, isUnsaved } from "../state.js";
import { decisionButtons, decisionsView, openDate } from "./deciding.js";
import { fixLink } from "./parts.js";
import { photosView } from "./photos.js";

/** @import { Verdict } from "#api" */
/** @import { Page } from "../state.js" */

const findingsOf = memo((/** @type {Verdict} */ verdict) => findingsView(verdict, {}));

/** @param {Page} page */
export function matchView({ name, verdict, decisions = [], photos = [] }) {
  if (!verdict) return null;
  const match = Number(addressParts()["number"]) || undefined;
  const fix = isDirector() && fixLink(name, match);
  const mayDecide = isDirector() && !isUnsaved();
  const finish = () => decide(name, { kind: "finish", match });
  const isOpen = !verdict.finished && verdict.hands.some(({ status }) => status === "complete");
  const more = [
    isOpen && button(say("Count it as it stands"), finish),
    button(say("Change the date"), () => openDate({ name, match })),
  ];
  const notes = [
    verdict.withheld &&
      hint(say("The cards of the last hand are hidden until it has been played out.")),
    mayDecide && actions(decisionButtons({ name, match })),
    actions(fix, mayDecide && more, printButton()),
  ];
  const own = decisions.filter((decision) => (decision.match ?? 1) === (match ?? 1));
  const findings = [decisionsView(name, own), photosView(name, photos), findingsOf(verdict)];
  return verdictView(verdict, { name, notes, findings });
}

/** @param {Page} page */
export function fixView({ name }) {
  if (!editor().file) return null;
  const isChanged = hasUnsavedChanges();
  const advice = say("The league’s file stays as it is.");
  const discard = () => (isChanged ? confirmDiscard(advice, discardChanges) : discardChanges());
  const entry = entryView({
    title: name ? say("Fix the match") : say("Add a match"),
    about: name
      ? sentences(
          say("The league changes when you press Save."),
          !isUnsaved() && say("Your decisions aren’t in this file, and stay as they are."),
        )
      : say("Paste or type a log or a score sheet."),
    buttons: [
      button(say("Save"), saveToLeague, { id: "save", class: "primary", disabled: !isChanged }),
      button(say("Cancel"), discard),
    ],
    below: canSetRules() && rulesView(),
  });
  return el(
    "div.split",
    entry,
    resultsView(() => null),
  );
}
