// Beginning and ending a match.

import { say } from "../../language.js";
import * as routes from "../../server/routes.js";
import { newId } from "../../state/drafts.js";
import { load, save } from "../../state/format.js";
import { byTheClock, sentences } from "../../views/words.js";
import { ask, inBrief } from "../live/checking.js";
import { hasMetRules } from "../live/forms.js";
import { liveQuestion } from "../live/questions.js";
import { newPage } from "../state/match.js";
import { notePost } from "../state/posts.js";
import { change, NO_MATCH, state, step } from "../state/store.js";
import { leaveLink } from "./joining.js";

/**
 * @import { Match } from "../state/match.js"
 * @import { Listed } from "../state/store.js"
 */

const GAMES = "scorer:games";

/** The list from last time does until the service answers. */
export async function loadGames() {
  change({ games: load(GAMES) ?? [], said: "" });
  try {
    const games = (await routes.games()).games.map(
      ({ game, name, title, players, fixed_seats, options }) => ({
        game,
        name,
        title,
        players,
        fixed_seats,
        options,
      }),
    );
    save(GAMES, games);
    change({ games });
  } catch (error) {
    if (state.games.length === 0) change({ said: inBrief(error) });
  }
}

/**
 * Why the service won't have it, or nothing if it will. A table that it has seen before needn't wait
 * for a connection.
 * @type {(match: Match) => Promise<{ why: string, answers?: typeof state.answers }>}
 */
async function tried(match) {
  const question = liveQuestion(match);
  try {
    const answer = await ask(question);
    return { why: answer.refusal ?? "", answers: [[question, answer]] };
  } catch (error) {
    // Translators: after "No connection." or "A key is needed.", so "one" may be either.
    const why = sentences(inBrief(error), say("A game with new rules needs one to begin."));
    return { why: hasMetRules(match) ? "" : why };
  }
}

/** @type {(game: Listed, choices: Pick<Match, "players" | "options" | "way">) => Promise<void>} */
export async function begin({ options: _, title: __, ...rules }, choices) {
  const [id, started, joined] = [`${Date.now()}`, byTheClock(), state.joining?.league];
  // A scorer's key is for any table, so the match needs a name that no other will have.
  const name = joined?.name || `${started} ${newId().slice(0, 4)}`;
  const league = joined && { id: joined.id, title: joined.title, name, options: joined.options };
  const match = { id, started, rules, ...choices, league, pages: [newPage()] };
  const { why, answers = [] } = await tried(match);
  if (state.match) return; // by an earlier tap
  if (why) return change({ said: why });
  if (joined) notePost(id, { id: joined.id, key: joined.key, name });
  leaveLink();
  return change({ ...NO_MATCH, match, answers, joining: null });
}

/** @param {Match["options"]} options */
export const changeRules = (options) => step((match) => ({ ...match, options }));

/** @param {boolean} stopped */
export const stop = (stopped) => step((match) => ({ ...match, stopped, correcting: undefined }));
