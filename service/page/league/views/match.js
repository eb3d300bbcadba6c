// One of a league's matches: its ruling and replay, or its file in an editor.

import { addressParts } from "../../app/address.js";
import { say } from "../../app/language.js";
import { confirmDiscard } from "../../app/popups.js";
import { actions, button, el, hint, memo, printButton } from "../../components/dom.js";
import { editor, hasUnsavedChanges } from "../../editor/state/editor.js";
import { entryView, rulesView } from "../../editor/views/entry.js";
import { canSetRules, resultsView } from "../../editor/views/results.js";
import { findingsView } from "../../verdict/findings.js";
import { verdictView } from "../../verdict/verdict.js";
import { discardChanges, saveToLeague } from "../actions/fixing.js";
import { isDirector } from "../state.js";
import { fixLink } from "./parts.js";

/** @import { Verdict } from "#api" */
/** @import { Page } from "../state.js" */

const findingsOf = memo((/** @type {Verdict} */ verdict) => findingsView(verdict, {}));

/** @param {Page} page */
export function matchView({ name, verdict }) {
  if (!verdict) return null;
  const fix = isDirector() && fixLink(name, Number(addressParts()["number"]));
  const notes = [
    verdict.withheld &&
      hint(say("The cards of the last hand are hidden until it has been played out.")),
    actions(fix, printButton()),
  ];
  return verdictView(verdict, { name, notes, findings: findingsOf(verdict) });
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
      ? say("The league changes when you press Save.")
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
