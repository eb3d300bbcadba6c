// The fields of a penalty and of an award, for the scorer and for a league's director.

import { say, sayIn } from "../app/language.js";
import { hint } from "./dom.js";
import { input, radios, textOf, WHOLE_NUMBER } from "./fields.js";
import { named } from "./words.js";

/** @import { Child } from "./dom.js" */

/** @type {(names: string[], mayGivePoints: boolean) => Child} */
export const penaltyFields = (names, mayGivePoints) => [
  radios(
    sayIn("which player a penalty is for", "For"),
    "player",
    names.map((name) => [name, named(name)]),
  ),
  input(say("Points to take off"), {
    ...{ ...WHOLE_NUMBER, name: "points", required: true },
    ...(!mayGivePoints && { min: 1 }),
  }),
  hint(
    mayGivePoints
      ? say("A minus gives points instead. In a fixed pair, it counts for both.")
      : say("In a fixed pair, it counts for both."),
  ),
];

/** @param {FormData} values */
export function penaltyIn(values) {
  const [player, reason] = [textOf(values, "player"), textOf(values, "reason")];
  return { player, points: -Number(values.get("points")), ...(reason && { reason }) };
}

/** @param {boolean} required */
export const reasonField = (required) =>
  input(
    required ? say("Reason") : say("Reason, if you like"),
    { name: "reason", maxlength: 1000, autocomplete: "off", required },
    say("Everyone who can see the scores can read the reason, including a league’s members."),
  );

/** @param {string[]} names */
export const awardFields = (names) => [
  hint(
    say(
      "These are the hand’s scores, whatever was played. A blank is a fixed partner’s score, or else 0.",
    ),
  ),
  names.map((name) => input(named(name), { ...WHOLE_NUMBER, name: "score" })),
];

/** @type {(values: FormData, names: string[]) => Record<string, number>} */
export const scoresIn = (values, names) =>
  Object.fromEntries(
    values.getAll("score").flatMap((score, i) => (score === "" ? [] : [[names[i], Number(score)]])),
  );
