// The club page, where the user checks a log or a sheet of their own.

import { addressParts, ownAddress, replaceAddress } from "../app/address.js";
import { HAS_LEAGUES, say, sayIn } from "../app/language.js";
import { masthead } from "../app/screen.js";
import { change, state, watch } from "../app/store.js";
import { card } from "../components/cards.js";
import { actions, button, el, link, primary } from "../components/dom.js";
import { chooseFiles } from "../components/fields.js";
import { nodeSentences } from "../components/words.js";
import { addToUnsaved } from "../league/actions/unsaved.js";
import { UNSAVED } from "../league/state.js";
import { areMostlyPhotos, openPhotos } from "../paper/reading.js";
import { check } from "./actions/checking.js";
import { clear } from "./actions/editing.js";
import { openLink } from "./actions/links.js";
import { openFiles, startFrom } from "./actions/opening.js";
import { saveAsFile } from "./actions/saving.js";
import { currentRuling, editor, OWN_EDITOR } from "./state/editor.js";
import { entryView, rulesView } from "./views/entry.js";
import { resultsView } from "./views/results.js";
import { earlierTextsView } from "./views/texts.js";

/** @import { AppPage } from "../app/screen.js" */
/** @import { Child } from "../components/dom.js" */
/** @import { FileSource } from "../files/reading.js" */

/** @type {Record<string, string>} */
const STARTERS = {
  example: say("An example"),
  log: say("Blank log"),
  "score-sheet": say("Blank score sheet"),
  "play-sheet": say("Blank play sheet"),
};
const FILE_TYPES = ".txt,.log,.csv,.tsv,.xlsx,.ods,.xls,.json";

/**
 * Draws the text between asterisks in bold, or as a link.
 * @type {(sentence: string, page?: string) => Child}
 */
const marked = (sentence, page) =>
  sentence.split("*").map((part, index) => {
    if (index % 2 === 0) return part;
    return page ? link(part, ownAddress(page)) : el("b", part);
  });

function welcomeView() {
  const points = [
    // Translators: in these sentences, keep the asterisks round the words that are bold, or a link.
    marked(say("*Every illegal play*, with the rule and what could have been played.")),
    marked(say("*The scores*, with the working, checked against the table’s own.")),
    marked(say("*Slips of the pen*, with a repair that you can apply in one click.")),
    nodeSentences(
      marked(say("*Standings*, when you give it several tables’ files.")),
      HAS_LEAGUES && marked(say("*Keep a league* for a whole season."), "league"),
    ),
  ].map((point) => el("li", point));
  const fan = ["10H", "3S", "QS", "KD", "AC"].map((code) => card(code));
  return el(
    "section.panel.welcome",
    el("div.fan", { "aria-hidden": "true" }, fan),
    el("h2", say("Settle the argument")),
    el("p", say("Cardref replays your game card by card, even if nobody wrote down the deal.")),
    el("ul", points),
    primary(say("Try an example"), () => startFrom("example")),
    el("p", marked(say("Still at the table? *Keep score on your phone* as you play."), "score")),
  );
}

function unsavedLeagueView() {
  const { draft } = editor().work;
  const open = link(say("Open your unsaved league"), ownAddress("league", { id: UNSAVED }));
  const add = draft.text.trim() && button(say("Add this text to it"), () => addToUnsaved([draft]));
  return state.unsaved && actions(open, add);
}

/** @param {FileSource[]} sources */
const open = (sources) =>
  void (areMostlyPhotos(sources) ? openPhotos(sources) : openFiles(sources));

function view() {
  const choose = () => chooseFiles({ multiple: true, accept: FILE_TYPES }, open);
  const starters = Object.entries(STARTERS).map(([kind, label]) =>
    button(label, () => startFrom(kind)),
  );
  const group = {
    role: "group",
    "aria-label": sayIn("label of the example and the blanks", "Start from"),
  };
  const entry = entryView({
    title: say("Your game"),
    about: say("Paste a log or a score sheet. Or drop a file here, or a whole evening’s."),
    buttons: [
      button(say("Choose files…"), choose),
      button(say("Save"), saveAsFile, { id: "save", title: sayIn("keys to press", "Ctrl+S") }),
      button(sayIn("empty the editor", "Clear"), clear),
    ],
    below: [
      el("p", { id: "status", role: "status" }, state.message),
      unsavedLeagueView(),
      rulesView(),
      el(
        "div.actions.starters",
        group,
        starters,
        link(say("Print a score sheet"), ownAddress("paper")),
      ),
      earlierTextsView(),
    ],
  });
  const onPaper =
    !currentRuling() &&
    el(
      "p.print-only",
      say("For a score sheet to fill in by hand, open Paper at the top of the page."),
    );
  return [masthead(), onPaper, el("main.split", entry, resultsView(welcomeView))];
}

function start() {
  let { work: shown } = state.editors[OWN_EDITOR];
  watch(
    () => [state.editors[OWN_EDITOR].work],
    (work) => {
      // Drop the link after an edit, or a reload would put its text back over the user's changes.
      if (work !== shown && "v" in addressParts()) replaceAddress(ownAddress("./"));
      shown = work;
    },
  );
}

function enter() {
  change({ editing: OWN_EDITOR });
  const { v: id } = addressParts();
  if (id !== undefined) openLink(id.toLowerCase() || "-");
  else if (editor().isChecked && !currentRuling()) check();
}

/** @type {AppPage} */
export const checkPage = {
  ...{ start, enter, view, onFiles: open },
  title: () => say("Cardref: check a game of cards"),
};
