// The club page's controls for showing a league's match or correcting its file.

import { saveToLeague } from "../actions/leagues.js";
import { say } from "../language.js";
import { addressOf } from "../state/leagues.js";
import { currentRuling } from "../state/questions.js";
import { state, watch } from "../state/store.js";
import { button, byId, el, fill, hint } from "./dom.js";
import { fillIn, named } from "./words.js";

/** @import { LeagueMatch, Ruling } from "../state/store.js" */

/** @param {LeagueMatch} league */
const backLink = ({ id, title }) =>
  el(
    "a",
    { href: addressOf("league", { id, view: "matches" }) },
    fillIn(say("Back to {league}"), { league: named(title) }),
  );

function saveControls() {
  const { mending, draft, options } = state.work;
  if (!mending) return null;
  const isChanged = draft.text !== mending.text || options !== mending.options;
  const save = button(say("Save to the league"), saveToLeague, { class: "primary" });
  return [isChanged ? save : el("b", {}, say("As the league has it.")), backLink(mending)];
}

/**
 * The controls that a league's match has in place of a verdict's link.
 * @param {Ruling["visited"]} visited
 */
export function leagueActions(visited) {
  if (!visited) return state.work.mending && el("div", { class: "actions" }, saveControls());
  return [
    visited.withheld &&
      hint(say("The cards of the last hand are hidden until it has been played out.")),
    el(
      "div",
      { class: "actions" },
      backLink(visited),
      button(say("Print"), () => window.print()),
    ),
  ];
}

export function mountLeagueMatch() {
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
          el("div", { class: "actions" }, saveControls()),
        ],
      ),
  );
  watch(
    (state) => [currentRuling(state)?.visited],
    (visited) => document.body.classList.toggle("visiting", Boolean(visited)),
  );
}
