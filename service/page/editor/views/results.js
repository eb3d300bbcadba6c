// The column beside the editor, which shows the ruling on the work, or why there is none.

import { addressOf } from "../../app/address.js";
import { gameCalled } from "../../app/games.js";
import { say } from "../../app/language.js";
import { state } from "../../app/store.js";
import { copyable } from "../../components/copying.js";
import {
  actions,
  button,
  el,
  hint,
  memo,
  panel,
  primary,
  printButton,
} from "../../components/dom.js";
import { dropDown, tickBox, withValue } from "../../components/fields.js";
import {
  rulesAsText,
  rulesFromText,
  rulesInWords,
  valueAsText,
} from "../../components/house-rules.js";
import { dated, joined, labelled, nodeSentences, sentences } from "../../components/words.js";
import { openAsLeague } from "../../league/actions/unsaved.js";
import * as routes from "../../server/routes.js";
import { findingsView } from "../../verdict/findings.js";
import { verdictView } from "../../verdict/verdict.js";
import { check, chooseMatch, repair } from "../actions/checking.js";
import { setRules, undo } from "../actions/editing.js";
import { pin, shareRemarks } from "../actions/links.js";
import { currentRuling, editor, gameOfWork, hasLostAnswers } from "../state/editor.js";
import { openHouseRules } from "./entry.js";
import { faultsView, leftToFix, questionsView, sourceLine } from "./faults.js";
import { helpView } from "./help.js";

/** @import { Finding, Verdict } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { Choices } from "../../components/fields.js" */
/** @import { Ruling } from "../state/editor.js" */

/** @param {string} [message] It is beside the ruling, as on a phone the editor is out of sight. */
const repairedView = (message) =>
  message &&
  el(
    "p.fixed",
    el("span", sentences(message, say("Save to keep it."))),
    button(say("Undo the fix"), undo),
  );

/** @param {Verdict} verdict The user's rules outlast a text, so each ruling says if they apply. */
function ownRulesView({ game: slug, source }) {
  const game = gameCalled(slug);
  if (!game || !source?.options || editor().work.draft.rules) return null;
  const rules = joined(rulesInWords(game, rulesFromText(game, source.options)), " · ");
  const text = el("span.caution", labelled(say("With the house rules that you chose"), rules));
  return actions(
    text,
    button(say("Check without them"), () => setRules(slug, "")),
  );
}

/** @param {Ruling} ruling */
function matchChooser({ matches = 0, match }) {
  /** @type {Choices} */
  const choices = Array.from({ length: matches }, (_, i) => [
    i + 1,
    say("Match {match} of {count}", { match: i + 1, count: matches }),
  ]);
  const onchange = withValue((number) => chooseMatch(Number(number)));
  const { work, file } = editor();
  return actions(
    dropDown({ "aria-label": say("Match"), value: match, onchange }, choices),
    !file && button(say("Show their standings"), () => openAsLeague([work.draft], work)),
  );
}

/** @type {(ruling: Ruling, verdict: Verdict) => View} */
function shareView(ruling, { id, source }) {
  const [title, { expires, pin: pinned }] = [say("Share it"), ruling];
  if (!id || !expires) {
    const why = hint(say("This ruling couldn’t be stored, so it has no link."));
    return panel("sharing no-print", title, why, printButton());
  }
  const time = dated(expires);
  const until = pinned
    ? (pinned.problem ?? say("The link is kept until {time}.", { time }))
    : say("The link expires on {time}.", { time });
  const status = el("span", { role: "status", class: pinned?.problem && "warning" }, until);
  const checked = editor().hasRemarks || Boolean(source?.remarks);
  const remarks = { checked, onchange: () => shareRemarks(!checked) };
  return panel(
    "sharing no-print",
    title,
    // The link has no ?lang=, so that it opens in its reader's language.
    copyable(say("Link to this ruling"), addressOf("./", { v: id }), () => pin(ruling, id)),
    hint(nodeSentences(status, say("Anyone who has it can read the ruling and the log."))),
    actions(
      source && tickBox(say("Include my remarks, notes and player ids"), remarks),
      printButton(),
    ),
  );
}

/** @param {Finding} finding A button that sets the house rule that the finding suggests. */
function houseRuleButton({ code, options }) {
  const game = gameOfWork();
  if (!game || game.game !== currentRuling()?.verdict?.game || !canSetRules()) return null;
  if (code === "equal_cards_assumed" || code === "red_fives_doubted")
    return button(say("House rules…"), () => openHouseRules(game));
  const stated = rulesFromText(game, routes.queryFor(editor().work).options);
  const use = () => setRules(game.game, rulesAsText({ ...stated, ...options }));
  /** @param {string} name The text's own value would overrule the button's. */
  const isInText = (name) =>
    !(name in stated || editor().file) &&
    valueAsText(Object(currentRuling()?.verdict?.options)[name]) !==
      valueAsText(game.options[name].default);
  const canBeUsed = options && !Object.keys(options).some(isInText);
  return canBeUsed && button(say("Use this house rule"), use);
}

/** A file has rules of its own only once a league has stored it. */
export const canSetRules = () => editor().file?.etag !== "";

const findingsOf = memo((/** @type {Verdict} */ verdict, /** @type {string} */ text, _games) => {
  const lines = text.split("\n");
  return findingsView(verdict, {
    repair: verdict.source && repair,
    buttonsFor: (finding) => [sourceLine(finding, lines), houseRuleButton(finding)],
  });
});

/** @param {Ruling} ruling */
function rulingView(ruling) {
  const { verdict, faults = [], text, matches, repairMessage } = ruling;
  const notes = [
    verdict && ownRulesView(verdict),
    hasLostAnswers() &&
      el(
        "p.caution",
        say(
          "The sheet has changed, so an earlier answer no longer applies. Check the labels in the grid.",
        ),
      ),
    matches && matchChooser(ruling),
    repairedView(repairMessage),
  ];
  if (ruling.questions) return questionsView(ruling.questions, faults, text);
  if (!verdict) return faultsView(faults, text, notes);
  const findings = findingsOf(verdict, text, state.games);
  const share = editor().file ? null : shareView(ruling, verdict);
  return verdictView(verdict, { name: editor().work.draft.name, notes, findings, share });
}

/** @param {() => Child} emptyView What to show while the editor is empty. */
export function resultsView(emptyView) {
  const [{ work, ruling }, current] = [editor(), currentRuling()];
  const unchecked = () =>
    el(
      "section.panel.findings",
      { id: "unchecked" },
      el(
        "div.heading",
        el("h2", say("Not checked as it stands")),
        primary(say("Check now"), check),
      ),
      leftToFix(ruling, work.draft.text),
    );
  const result = current ? rulingView(current) : work.draft.text.trim() ? unchecked() : emptyView();
  return el("div.results", state.isHelpOpen && helpView(), result);
}
