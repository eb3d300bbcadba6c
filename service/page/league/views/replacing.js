// Asks whether a new file is a correction of a file that the league already has.

import { say, sayPlural } from "../../language.js";
import { el } from "../../views/dom.js";
import { COMMA, day, fillIn, joined, named, nodeSentences } from "../../views/words.js";
import { ask } from "./asking.js";

/** @import { Comparison, ListedMatch } from "#api" */

/** @type {(label: string, matches: number, match: Pick<Comparison, "date" | "players" | "ruling">) => HTMLElement} */
function matchSummary(label, matches, { date, players, ruling }) {
  const parts = [day(date, true), joined(players.map(named), COMMA)].filter(
    (part) => part.length > 0,
  );
  const sentence =
    matches > 1
      ? sayPlural(
          "{count} match, such as {about}. {ruling}",
          "{count} matches, such as {about}. {ruling}",
          matches,
        )
      : // Translators: {about} is a match's date and players, and {ruling} is a sentence.
        say("{about}. {ruling}");
  const summary = ruling
    ? fillIn(sentence, { count: matches, about: joined(parts, " · "), ruling })
    : say("It can’t be counted.");
  return el("p", {}, nodeSentences(el("b", {}, label), summary));
}

/** @type {(name: string, comparison: Comparison, old: ListedMatch, mayReplace: boolean, areSeveral: boolean) => ReturnType<ask>} */
export function askIfItReplaces(name, comparison, old, mayReplace, areSeveral) {
  const alike = old.results.find(({ match }) => match === comparison.like_match) ?? old.results[0];
  const both = [
    matchSummary(say("The new file:"), comparison.matches, comparison),
    matchSummary(say("In the league:"), old.matches, alike),
  ];
  if (!mayReplace) {
    const advice = say("To correct one match of a sheet, mend that sheet, or add all of it again.");
    const question = say("{name} looks like match {number} of {file}", {
      name,
      number: alike.match ?? 1,
      file: old.name,
    });
    return ask(question, [both, el("p", {}, advice)], {
      add: say("Add it all the same"),
      "": say("Skip it"),
    });
  }
  return ask(
    say("Does {name} replace the league’s {file}?", { name, file: old.name }),
    [both, el("p", {}, say("If it does, the old file is kept as an earlier version."))],
    { replace: say("It replaces it"), add: say("It is another match"), "": say("Skip it") },
    areSeveral &&
      (comparison.like
        ? say("Do the same for any other file that looks like one in the league")
        : say("Unless it replaces it, do the same for any other that shares only a name")),
  );
}
