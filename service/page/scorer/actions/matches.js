// Actions that set up and begin a match. The set-up is remembered for the next match.

import { ownAddress, replaceAddress } from "../../app/address.js";
import { say, sayIn, sayPlural } from "../../app/language.js";
import { change, changeScorer, NO_MATCH, state } from "../../app/store.js";
import { addedPlayers, allowedPlayerCounts } from "../../components/house-rules.js";
import { listedText, localTime, sentences } from "../../components/words.js";
import { load, save } from "../../storage/format.js";
import { errorMessage, fetchAnswer } from "../live/checking.js";
import { hasFormFor } from "../live/forms.js";
import { liveQuestion } from "../live/questions.js";
import { editMatch } from "../state/editing.js";
import { newPage } from "../state/match.js";
import { nameKey, tidyName } from "../state/renaming.js";
import { setUpload } from "../state/uploads.js";

/** @import { Game } from "#api" */
/** @import { Rules } from "../../components/house-rules.js" */
/** @import { Invitation, ScorerState } from "../state/editing.js" */
/** @import { Match } from "../state/match.js" */

/**
 * @typedef {{ game?: string, way: Match["way"], names: string[],
 *   tables: Record<string, { names: string[], options: Rules } | undefined> }} Setup
 */

const SETUP = "scorer:setup";

/** Removes a league link's key from the address, or every reload would join the league again. */
export const clearLink = () => replaceAddress(ownAddress("score"));

/** @returns {Setup} */
export const setup = () =>
  state.scorer.setup ?? load(SETUP) ?? { way: "result", names: [], tables: {} };

/** @param {Partial<Setup>} changes */
export function rememberSetup(changes) {
  changeScorer({ setup: { ...setup(), ...changes } });
  change({ message: "" });
  save(SETUP, setup());
}

/** @type {(game: Game, names: string[], options: Rules, way: Match["way"]) => void} */
export function rememberTable({ game }, names, options, way) {
  const [league, { tables, names: earlier }] = [state.scorer.joining?.league, setup()];
  if (league) changeScorer({ joining: { league: { ...league, players: names } } });
  const own = {
    tables: { ...tables, [game]: { names, options } },
    names: names.some(Boolean) ? names.filter(Boolean) : earlier,
  };
  rememberSetup({ way, ...(!league && own) });
}

/**
 * The names and options to show. A game not played here before gets the last names used.
 * @param {Game} game
 */
export function tableFor({ game, players, usual_players = Math.min(...players) }) {
  const [league, { tables, names: last, way }] = [state.scorer.joining?.league, setup()];
  const usual = tables[game] ?? { names: last.slice(0, Math.max(...players)), options: {} };
  const { names, options } = league ? { names: league.players, options: league.options } : usual;
  const length = Math.max(
    names.length,
    league?.players.length ? Math.min(...players) : usual_players,
  );
  return { names: Array.from({ length }, (_, i) => names[i] ?? ""), options, way };
}

/** @param {Game} game */
export function playerCountText(game) {
  const { fixed_seats } = game;
  const players = allowedPlayerCounts(game.players, addedPlayers(game), tableFor(game).options);
  const [least, most] = [Math.min(...players), Math.max(...players)];
  const isRange = players.length > 2 && most - least === players.length - 1;
  const count = isRange
    ? sayIn("a range of numbers", "{least} to {most}", { least, most })
    : listedText(players.map(String), "disjunction");
  // Translators: how many players a game takes, such as "4", "4 or 6" or "2 to 4".
  if (fixed_seats) return say("The game is for {count} players.", { count });
  // Translators: how many players a game takes, such as "4", "4 or 6" or "2 to 4".
  return say("The game is for {count} players. Any others can sit out in turn.", { count });
}

/** @param {string} name */
export const nameTakenText = (name) =>
  say("Two players are called {name}. Add an initial to tell them apart.", { name });

/** @type {(game: Game, players: string[]) => string} Returns "" if these players can begin. */
function objectionTo(game, players) {
  const [keys, count] = [players.map(nameKey), players.length];
  const twice = players.find((_, index) => keys.indexOf(keys[index]) < index);
  if (twice) return nameTakenText(twice);
  if (game.fixed_seats ? game.players.includes(count) : count >= Math.min(...game.players))
    return "";
  const reason = sayPlural(
    "{game} can’t be played by {count} player.",
    "{game} can’t be played by {count} players.",
    count,
    { game: game.title, count },
  );
  return sentences(reason, playerCountText(game));
}

/**
 * Returns the reason why a match can't begin, or "". Offline, a game with a stored form can begin.
 * @type {(match: Match) => Promise<{ reason: string, answers?: ScorerState["answers"] }>}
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

/** @type {(game: Game, players: string[], joined?: Invitation) => Match} */
export function newMatch(game, players, joined) {
  const [id, started, { options, way }] = [`${Date.now()}`, localTime(), tableFor(game)];
  // A scorer's link, unlike a table's, names no match, so make up a unique name.
  const name = joined?.name || `${started} #${id.slice(-4)}`;
  const league = joined && { id: joined.id, title: joined.title, name, options: joined.options };
  const rules = {
    game: game.game,
    name: game.name,
    players: game.players,
    fixed_seats: game.fixed_seats,
    added: addedPlayers(game),
  };
  return { id, started, rules, players, options, way, league, pages: [newPage()] };
}

/** @param {Game} game */
export async function beginMatch(game) {
  const players = tableFor(game).names.map(tidyName).filter(Boolean);
  if (objectionTo(game, players)) return change({ message: objectionTo(game, players) });
  const joined = state.scorer.joining?.league;
  const match = newMatch(game, players, joined);
  const { reason, answers = [] } = await checkSetup(match);
  if (state.scorer.match) return; // an earlier tap has already begun a match
  if (reason) return change({ message: reason });
  if (joined) setUpload(match.id, { id: joined.id, key: joined.key, name: match.league?.name });
  clearLink();
  return changeScorer({ ...NO_MATCH, match, answers, joining: null });
}

/** @type {(game: Game, options: Rules) => void} */
export const changeRules = (game, options) =>
  editMatch((match) => ({
    ...match,
    options,
    rules: { ...match.rules, added: addedPlayers(game) },
  }));
