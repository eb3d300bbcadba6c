// Beginning and ending a match.

import * as routes from "../../server/routes.js";
import { read, write } from "../../state/storage.js";
import { ask, inBrief } from "../live/checking.js";
import { hasMetRules } from "../live/forms.js";
import { liveQuestion } from "../live/questions.js";
import { newPage } from "../state/match.js";
import { change, NO_MATCH, state, step } from "../state/store.js";

/**
 * @import { Match } from "../state/match.js"
 * @import { Listed } from "../state/store.js"
 */

const GAMES = "scorer:games";

/** The list from last time does until the service answers. */
export async function loadGames() {
  change({ games: read("localStorage", GAMES) ?? [], said: "" });
  try {
    const games = (await routes.games()).games.map(
      ({ game, name, players, fixed_seats, options }) => ({
        game,
        name,
        players,
        fixed_seats,
        options,
      }),
    );
    write("localStorage", GAMES, games);
    change({ games });
  } catch (error) {
    if (state.games.length === 0) change({ said: inBrief(error) });
  }
}

function dateAndTime() {
  const now = new Date();
  const byTheClock = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return byTheClock.toISOString().slice(0, 16).replace("T", " ");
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
    const why = `${inBrief(error)} A game with new rules needs one to begin.`;
    return { why: hasMetRules(match) ? "" : why };
  }
}

/** @type {(game: Listed, choices: Pick<Match, "players" | "options" | "way">) => Promise<void>} */
export async function begin({ options: _, ...rules }, choices) {
  const id = `${Date.now()}`;
  const match = { id, started: dateAndTime(), rules, ...choices, pages: [newPage()] };
  const { why, answers = [] } = await tried(match);
  if (state.match) return; // by an earlier tap
  change(why ? { said: why } : { ...NO_MATCH, match, answers });
}

/** @param {Match["options"]} options */
export const changeRules = (options) => step((match) => ({ ...match, options }));

/** @param {boolean} stopped */
export const stop = (stopped) => step((match) => ({ ...match, stopped, correcting: undefined }));
