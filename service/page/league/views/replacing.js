// Asks whether a new file is a correction of a file that the league already has.

import { say, sayPlural } from "../../app/language.js";
import { ask } from "../../app/popups.js";
import { el } from "../../components/dom.js";
import { tickBox } from "../../components/fields.js";
import { COMMA, day, fillIn, joined, named, nodeSentences } from "../../components/words.js";

/** @import { Comparison, Difference, ListedMatch } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */

const CHOICES = {
  replace: say("It replaces it"),
  add: say("It is another match"),
  "": say("Skip it"),
};

/** @type {(changes: Difference[]) => View} */
export const changeList = (changes) =>
  el(
    "ul.changes",
    changes.map(({ message }) => el("li", message)),
  );

/** @type {(changes: Difference[]) => Child} */
export const changesView = (changes) =>
  changes.length > 0
    ? [el("p", el("b", say("This would change:"))), changeList(changes)]
    : el("p", say("No hand, score or penalty would change."));

/** @type {(label: string, matches: number, match: Pick<Comparison, "date" | "players" | "ruling">) => View} */
function matchSummary(label, matches, { date, players, ruling }) {
  const parts = [day(date, true), joined(players.map(named), COMMA)].filter(
    (part) => part.length > 0,
  );
  const several = sayPlural(
    "{count} match, such as {about}. {ruling}",
    "{count} matches, such as {about}. {ruling}",
    matches,
  );
  // Translators: {about} is a match's date and players, and {ruling} is a sentence.
  const sentence = matches > 1 ? several : say("{about}. {ruling}");
  const summary = fillIn(sentence, { count: matches, about: joined(parts, " · "), ruling });
  return el("p", nodeSentences(el("b", label), ruling ? summary : say("It can’t be counted.")));
}

/** @type {(name: string, file: string, advice: Child) => Promise<string>} */
const askToReplace = (name, file, advice) =>
  ask(say("Does {name} replace the league’s {file}?", { name, file }), advice, CHOICES);

/** @param {string} name */
export const askIfSameNameReplaces = (name) =>
  askToReplace(name, name, say("If it does, the old file leaves this league."));

/** @type {(name: string, comparison: Comparison, old: ListedMatch, mayReplace: boolean, areSeveral: boolean) => Promise<{ choice: string, isForAll?: boolean }>} */
export async function askIfItReplaces(name, comparison, old, mayReplace, areSeveral) {
  const alike = old.results.find(({ match }) => match === comparison.like_match) ?? old.results[0];
  const both = [
    matchSummary(say("The new file:"), comparison.matches, comparison),
    matchSummary(say("In the league:"), old.matches, alike),
  ];
  if (!mayReplace) {
    const advice = el(
      "p",
      say("To change one match of a sheet, fix that sheet, or add all of it again."),
    );
    const values = { name, number: alike.match ?? 1, file: old.name };
    const question = say("{name} looks like match {number} of {file}", values);
    const choices = { add: say("Add it all the same"), "": say("Skip it") };
    return { choice: await ask(question, [both, advice], choices) };
  }
  let isForAll = false;
  const label = comparison.like
    ? say("Do the same for any other file that looks like one in the league")
    : say("Unless it replaces it, do the same for any other that shares only a name");
  const toggle = () => {
    isForAll = !isForAll;
  };
  const advice = el(
    "p",
    say(
      "If it does, the old file is kept as an earlier version, and the director’s decisions stay.",
    ),
  );
  const forAll = areSeveral && tickBox(label, { onchange: toggle });
  return {
    choice: await askToReplace(name, old.name, [
      both,
      comparison.changes && changesView(comparison.changes),
      advice,
      forAll,
    ]),
    isForAll,
  };
}
