// Asks who played, if a match's players have changed since its sheet was printed.

import { say } from "../../app/language.js";
import { ask } from "../../app/popups.js";
import { el } from "../../components/dom.js";
import { listedText } from "../../components/words.js";

/** @type {(printed: string[], seated: string[]) => Promise<string[] | null>} */
export async function askWhoPlayed(printed, seated) {
  if (JSON.stringify(printed) === JSON.stringify(seated)) return printed;
  const isForeign = printed.filter((name) => seated.includes(name)).length < printed.length / 2;
  const mayMove = printed.length === seated.length;
  const moves = printed.flatMap((old, seat) =>
    old === seated[seat]
      ? []
      : el("li", say("The column of {old} would count for {now}.", { old, now: seated[seat] })),
  );
  const advice = [
    el("p", say("On the sheet: {names}", { names: listedText(printed) })),
    el("p", say("In the league: {names}", { names: listedText(seated) })),
    isForeign && el("p.caution", say("Most names differ, so it may be another league’s sheet.")),
    mayMove && [el("p", say("If you count it by the league’s seats:")), el("ul", moves)],
  ];
  const answer = await ask(say("The players differ"), advice, {
    printed: say("Count it for the names on the sheet"),
    ...(mayMove && { seated: say("Count it by the league’s seats") }),
    "": say("Cancel"),
  });
  return { printed, seated }[answer] ?? null;
}
