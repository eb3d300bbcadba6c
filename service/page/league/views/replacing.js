// Is this file a correction of one that the league has?

import { el } from "../../views/dom.js";
import { counted, day, joined, named } from "../../views/words.js";
import { ask } from "./asking.js";

/** @import { Comparison, ListedMatch } from "#api" */

/** @type {(label: string, matches: number, match: Pick<Comparison, "date" | "players" | "ruling">) => HTMLElement} */
function described(label, matches, { date, players, ruling }) {
  const count = matches > 1 && `${counted(matches, "match", "matches")}, such as `;
  const about = [day(date, true), joined(players.map(named), ", ")].filter((one) => one.length > 0);
  const words = ruling ? [count, joined(about, " · "), ". ", ruling] : "It can’t be counted.";
  return el("p", {}, el("b", {}, `${label}: `), words);
}

/** @type {(name: string, sent: Comparison, old: ListedMatch, mayReplace: boolean, areSeveral: boolean) => ReturnType<ask>} */
export function askIfItReplaces(name, sent, old, mayReplace, areSeveral) {
  const alike = old.results.find(({ match }) => match === sent.like_match) ?? old.results[0];
  const both = [
    described("The new file", sent.matches, sent),
    described("In the league", old.matches, alike),
  ];
  if (!mayReplace) {
    const advice = "To correct one match of a sheet, mend that sheet, or add all of it again.";
    const question = `${name} looks like match ${alike.match} of ${old.name}`;
    return ask(question, [both, el("p", {}, advice)], {
      add: "Add it all the same",
      "": "Skip it",
    });
  }
  return ask(
    `Does ${name} replace the league’s ${old.name}?`,
    [both, el("p", {}, "If it does, the old file is kept as an earlier version.")],
    { replace: "It replaces it", add: "It is another match", "": "Skip it" },
    areSeveral &&
      (sent.like
        ? "Do the same for any other file that looks like one in the league"
        : "Unless it replaces it, do the same for any other that shares only a name"),
  );
}
