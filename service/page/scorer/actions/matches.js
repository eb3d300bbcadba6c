// Actions that list the games, and begin and end a match.

import { say } from "../../language.js";
import * as routes from "../../server/routes.js";
import { newId } from "../../state/drafts.js";
import { load, save } from "../../state/format.js";
import { localTime, sentences } from "../../views/words.js";
import { errorMessage, fetchAnswer } from "../live/checking.js";
import { hasFormFor } from "../live/forms.js";
import { liveQuestion } from "../live/questions.js";
import { newPage } from "../state/match.js";
import { change, editMatch, NO_MATCH, state } from "../state/store.js";
import { setUpload } from "../state/uploads.js";
import { clearLink } from "./joining.js";

/**
 * @import { Match } from "../state/match.js"
 * @import { GameInfo } from "../state/store.js"
 */

const GAMES = "scorer:games";

/** Shows the stored list of games until the service answers. */
export async function loadGames() {
  change({ games: load(GAMES) ?? [], message: "" });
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
    if (state.games.length === 0) change({ message: errorMessage(error) });
  }
}

/**
 * Returns the reason why a match can't begin, or "". Offline, a game with a stored form can begin.
 * @type {(match: Match) => Promise<{ reason: string, answers?: typeof state.answers }>}
 */
async function checkSetup(match) {
  const question = liveQuestion(match);
  try {
    const answer = await fetchAnswer(question);
    return { reason: answer.refusal ?? "", answers: [[question, answer]] };
  } catch (error) {
    // Translators: after "No connection." or "A key is needed.", so "one" may be either.
    const reason = sentences(errorMessage(error), say("A game with new rules needs one to begin."));
    return { reason: hasFormFor(match) ? "" : reason };
  }
}

/** @type {(game: GameInfo, choices: Pick<Match, "players" | "options" | "way">) => Promise<void>} */
export async function beginMatch({ options: _, title: __, ...rules }, choices) {
  const [id, started, joined] = [`${Date.now()}`, localTime(), state.joining?.league];
  // A scorer's link, unlike a table's, names no match, so make up a unique name.
  const name = joined?.name || `${started} ${newId().slice(0, 4)}`;
  const league = joined && { id: joined.id, title: joined.title, name, options: joined.options };
  const match = { id, started, rules, ...choices, league, pages: [newPage()] };
  const { reason, answers = [] } = await checkSetup(match);
  if (state.match) return; // an earlier tap has already begun a match
  if (reason) return change({ message: reason });
  if (joined) setUpload(id, { id: joined.id, key: joined.key, name });
  clearLink();
  return change({ ...NO_MATCH, match, answers, joining: null });
}

/** @param {Match["options"]} options */
export const changeRules = (options) => editMatch((match) => ({ ...match, options }));

/** @param {boolean} stopped */
export const setStopped = (stopped) =>
  editMatch((match) => ({ ...match, stopped, correcting: undefined }));
