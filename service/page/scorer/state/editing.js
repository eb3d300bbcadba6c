// The scorer's part of the state, and the edits to a match that Undo can take back.

import { say } from "../../app/language.js";
import { change, changeScorer, state } from "../../app/store.js";
import { hasTableKey } from "./uploads.js";

/** @import { HandVerdict, Verdict } from "#api" */
/** @import { Setup } from "../actions/matches.js" */
/** @import { Hand, Match } from "./match.js" */

/**
 * @typedef {{ verdict: Verdict, refusal?: undefined } | { verdict?: undefined, refusal: string }} Answer
 * @typedef {{ place: number, written: Hand, hand: HandVerdict }} Seen `place` is the hand's index.
 *
 * @typedef {object} Invitation What a league's link says about the match to be played.
 * @property {string} id
 * @property {string} key
 * @property {string} title
 * @property {string} name The match's name, or "" if the key is valid for any match.
 * @property {string} game
 * @property {Match["options"]} options
 * @property {string[]} players
 * @property {string[]} members Everyone in the standings, to suggest as names.
 *
 * @typedef {{ league?: Invitation, trouble?: string }} Joining Empty while it is loading.
 *
 * @typedef {object} ScorerState
 * @property {Setup | null} setup Null until the user changes the stored set-up.
 * @property {Joining | null} joining
 * @property {boolean} isLeagueDown Whether the last upload got no response.
 * @property {Match | null} match Null while a match is being set up.
 * @property {Match[]} past
 * @property {Match[]} future
 * @property {[question: string, answer: Answer][]} answers Oldest first.
 * @property {Verdict | null} standing The last verdict on the whole match. It may be out of date.
 * @property {Seen | null} seen The last verdict on a hand in play, and the hand as it was sent.
 * @property {string[]} heard The keys of the findings that the user has dismissed.
 * @property {string} trouble Why the service isn't answering.
 * @property {boolean} isFollowing Whether another tab changed the match last.
 */

const MAX_UNDO_STEPS = 100;

/** @param {Match} match Whether a table has confirmed its totals, and so may change nothing. */
export const isClosed = (match) => Boolean(match.league?.isConfirmed) && hasTableKey(match.id);

/** @param {(match: Match) => Match} edit A change that Undo can take back. */
export function editMatch(edit) {
  const { match, past } = state.scorer;
  if (!match) return undefined;
  if (isClosed(match))
    return change({ message: say("The totals are confirmed. Only the director can change them.") });
  const steps = { past: [...past, match].slice(-MAX_UNDO_STEPS), future: [] };
  changeScorer({ match: edit(match), ...steps, isFollowing: false });
  return change({ message: "" });
}

/** @param {(match: Match) => Match} edit */
export function editWithoutUndo(edit) {
  if (state.scorer.match) changeScorer({ match: edit(state.scorer.match), isFollowing: false });
}

/** @type {(from: "past" | "future", to: "past" | "future") => void} */
function moveInHistory(from, to) {
  const [match, current] = [state.scorer[from].at(-1), state.scorer.match];
  if (!match || !current || isClosed(current)) return;
  const steps = { [from]: state.scorer[from].slice(0, -1), [to]: [...state.scorer[to], current] };
  changeScorer({ match, ...steps, isFollowing: false });
}

export const undoEntry = () => moveInHistory("past", "future");
export const redoEntry = () => moveInHistory("future", "past");
