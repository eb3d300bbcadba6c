// The help beside the editor: how to write a log or a sheet, and each game's rules.

import { tryLoadGames } from "../../app/games.js";
import { say, sayIn } from "../../app/language.js";
import { change, state } from "../../app/store.js";
import { button, byId, el, reveal } from "../../components/dom.js";
import { valueInWords } from "../../components/house-rules.js";
import { sentences } from "../../components/words.js";
import { gameOfWork } from "../state/editor.js";

/** @import { Game } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */

/** Each is a line of a log, and what it is for. */
export const LOG_LINES = [
  // Translators: a line "in a log" is typed by a user, so it must have your language's keywords.
  [sayIn("in a log", "Game: Pik Dame"), say("First, the game.")],
  [sayIn("in a log", "Players: Anna, Ben, Cleo, Dev"), say("In order of play.")],
  [sayIn("in a log", "Hand 1"), say("Each hand starts so.")],
  [sayIn("in a log", "Dealer: Dev"), say("The deal itself needn’t be written.")],
  [
    "1. QS AS 7S 10S",
    say(
      "A trick, in the order played. A card is its rank, and then S, H, D or C, or ♠ ♥ ♦ ♣. Write ? for one that nobody remembers.",
    ),
  ],
  [sayIn("in a log", "2. Ben: KH 7H 8H 9H"), say("A name says who played the card after it.")],
  [
    sayIn("in a log", "Points: Anna 33, Ben 34"),
    say("In place of the tricks, what each captured."),
  ],
  [sayIn("in a log", "Scores: Anna 180, Ben 180"), say("Or just what each scored.")],
];
const MORE_LOG_LINES = [
  [sayIn("in a log", "Options: hands 8"), say("House rules, above the first hand.")],
  [sayIn("in a log", "Start: Anna 12, Ben 13"), say("Totals brought forward, above it too.")],
  [
    sayIn("in a log", "Claimed: Anna 7, Ben 0"),
    say("A hand’s scores as the table had them, to be checked."),
  ],
  [sayIn("in a log", "Totals: Anna 31, Ben 28"), say("The table’s totals, to be checked.")],
  [sayIn("in a log", "Adjustment: Ben -10, late"), say("A penalty or a correction.")],
  [
    sayIn("in a log", "Waived: Ben, trick 4, cards stuck"),
    say("A finding that the director withdraws."),
  ],
  [sayIn("in a log", "Misdeal: yes"), say("The hand is void.")],
  [sayIn("in a log", "Out: Emi"), say("Who sits this hand out.")],
  [sayIn("in a log", "Substitute: Emi for Ben"), say("From this hand on.")],
  [sayIn("in a log", "# a remark"), say("Cardref skips it.")],
];
const SHEET_LINES = [
  sayIn("typed in a sheet, with its keywords and plain commas", "Game,Pik Dame"),
  sayIn("typed in a sheet, with its keywords and plain commas", "Hand,Anna,Ben,Cleo,Dev"),
  "1,20,31,-12,28",
  "2,-9,40,25,11",
];

/** @param {Child[][]} entries */
function definitions(entries) {
  const items = entries.map(([term, text]) => [el("dt", term), el("dd", text)]);
  return el("dl", items);
}

/** @param {string[][]} lines */
const linesView = (lines) => definitions(lines.map(([line, text]) => [el("code", line), text]));

/** @type {(title: string, isOpen: boolean, ...children: Child[]) => View} */
const section = (title, isOpen, ...children) =>
  el("details", { open: isOpen }, el("summary", title), children);

/** @param {Game} game A copy that the browser has stored has no help. */
function gameView({ game, title, how_to_play, example_log, options, finding_codes }) {
  if (!example_log) return null;
  const fouls = finding_codes.flatMap(({ kind, meaning }) =>
    kind === "illegal" ? el("li", meaning) : [],
  );
  const rules = Object.values(options).map((option) => {
    const usual = say("Default: {value}.", { value: valueInWords(option, option.default) });
    return [option.label, sentences(option.description, option.default !== null && usual)];
  });
  return section(
    say("The rules of {game}", { game: title }),
    game === gameOfWork()?.game,
    how_to_play.map((paragraph) => el("p", paragraph)),
    [el("h3", say("A hand, as a log has it")), el("pre", example_log.trim())],
    [el("h3", say("House rules")), definitions(rules)],
    [el("h3", say("What Cardref flags")), el("ul", fouls)],
  );
}

export function toggleHelp() {
  change({ isHelpOpen: !state.isHelpOpen });
  if (state.isHelpOpen) reveal("#help");
  else byId("toggle-help").focus();
  tryLoadGames();
}

export function helpView() {
  const title = say("How to write a game down");
  const aboutSheets = say(
    "Drop the one that you keep, or paste its cells from a spreadsheet. Under the names may stand card points, scores or running totals.",
  );
  return el(
    "section.panel.no-print",
    { id: "help", "aria-label": title },
    el("div.heading", el("h2", title), button(say("Close"), toggleHelp)),
    section(say("A log"), true, linesView(LOG_LINES)),
    section(say("More lines for a log"), false, linesView(MORE_LOG_LINES)),
    section(say("A score sheet"), false, el("p", aboutSheets), el("pre", SHEET_LINES.join("\n"))),
    el("div", { id: "rules" }, state.games.map(gameView)),
  );
}
