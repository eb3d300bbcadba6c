// What the club page adds while it shows a league's match, or mends its file.

import { saveToLeague } from "../actions/leagues.js";
import { say } from "../language.js";
import { addressOf } from "../state/leagues.js";
import { currentRuling } from "../state/questions.js";
import { state, watch } from "../state/store.js";
import { button, byId, el, fill, hint } from "./dom.js";
import { named, weave } from "./words.js";

/** @import { OfALeague, Ruling } from "../state/store.js" */

/** @param {OfALeague} league */
const wayBack = ({ id, title }) =>
  el(
    "a",
    { href: addressOf("league", { id, view: "matches" }) },
    weave(say("Back to {league}"), { league: named(title) }),
  );

function saving() {
  const { mending, draft, options } = state.work;
  if (!mending) return null;
  const isChanged = draft.text !== mending.text || options !== mending.options;
  const save = button(say("Save to the league"), saveToLeague, { class: "primary" });
  return [isChanged ? save : el("b", {}, say("As the league has it.")), wayBack(mending)];
}

/**
 * In place of a verdict's link.
 * @param {Ruling["visited"]} visited
 */
export function leagueActions(visited) {
  if (!visited) return state.work.mending && el("div", { class: "actions" }, saving());
  return [
    visited.withheld &&
      hint(say("The cards of the last hand are hidden until it has been played out.")),
    el(
      "div",
      { class: "actions" },
      wayBack(visited),
      button(say("Print"), () => window.print()),
    ),
  ];
}

export function mountMending() {
  watch(
    ({ work: { mending, draft, options } }) => [
      mending,
      draft.text === mending?.text && options === mending.options,
    ],
    (mending, _isSaved) =>
      fill(
        byId("mending"),
        mending && [
          el("p", {}, say("You are mending a league’s file. Its earlier versions are kept.")),
          el("div", { class: "actions" }, saving()),
        ],
      ),
  );
  watch(
    (now) => [currentRuling(now)?.visited],
    (visited) => document.body.classList.toggle("visiting", Boolean(visited)),
  );
}
