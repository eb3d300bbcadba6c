// The form that prints a score sheet, and the choices that an event's sheets have too.

import { gameCalled, gameChoices, gamesWarning } from "../app/games.js";
import { run } from "../app/jobs.js";
import { say } from "../app/language.js";
import { change, state } from "../app/store.js";
import { download, el, hint, panel } from "../components/dom.js";
import { dropDown, field, form, input, select, textOf, withValue } from "../components/fields.js";
import { houseRuleFields } from "../components/house-rule-fields.js";
import { rulesIn } from "../components/house-rules.js";
import * as paper from "../server/paper.js";
import { changePaper, leagueKey } from "./state.js";

/** @import { Game } from "#api" */

const USES_LETTER = /-(US|CA|MX|PH)$/.test(navigator.language);

export const paperFields = () => [
  select(
    say("Paper size"),
    "paper",
    [
      ["A4", "A4"],
      ["Letter", say("US Letter")],
    ],
    USES_LETTER ? "Letter" : "A4",
  ),
  input(
    say("Rows"),
    { name: "rows", type: "number", min: 1, max: 120 },
    say("Leave it empty for one row for each hand of the match."),
  ),
];

/** @param {FormData} values */
export const paperIn = (values) => ({
  paper: textOf(values, "paper"),
  rows: textOf(values, "rows"),
});

/** @type {(pdf: ArrayBuffer, title: string) => string} Returns a message. */
export function savePdf(pdf, title) {
  const name = `${title}.pdf`;
  download(new File([pdf], name, { type: "application/pdf" }));
  return say("Saved as {name}. Open it, and print it.", { name });
}

/** @type {(game: Game, values: FormData) => unknown} */
function print(game, values) {
  const league = state.paper.destination?.league;
  const lines = textOf(values, "players").split("\n");
  // A single line is a list with commas.
  const names = lines.length > 1 ? lines : lines[0].split(/[,;、，]/);
  const labels = ["event", "table"].map((name) => [name, textOf(values, name)]);
  const record = {
    game: game.game,
    players: names.map((name) => name.trim()).filter(Boolean),
    options: { ...league?.options, ...rulesIn(game, values) },
    meta: Object.fromEntries(labels.filter(([, text]) => text)),
  };
  return run(say("Making the PDF…"), async () => {
    const pdf = await paper.sheet(record, paperIn(values), leagueKey());
    change({ message: savePdf(pdf, game.title) });
  });
}

export function printingView() {
  const league = state.paper.destination?.league;
  const game = gameCalled(league?.game ?? state.paper.game);
  const onchange = withValue((slug) => changePaper({ game: slug }));
  const players = el("textarea.list", { name: "players", rows: 5, required: true });
  return panel(
    "",
    say("Print a score sheet"),
    hint(say("Fill it in by hand. Cardref can read it back from a photo.")),
    gamesWarning(),
    !league && field(say("Game"), dropDown({ value: state.paper.game, onchange }, gameChoices())),
    game &&
      form(
        say("Make the PDF"),
        (values) => print(game, values),
        field(say("The players, in order of play"), players, say("One name on each line.")),
        input(say("Event"), { name: "event", maxlength: 80 }),
        input(say("Table number"), { name: "table", maxlength: 20 }),
        !league && houseRuleFields(game, {}),
        paperFields(),
      ),
  );
}
