// The league table of an evening's files, or of one file's matches.

import * as routes from "../server/routes.js";
import { currentStandings, filesOf, standingsQuestion } from "../state/questions.js";
import { change, state } from "../state/store.js";
import { download } from "../views/dom.js";
import { run } from "./jobs.js";

/** @import { BatchResult } from "#api" */

/**
 * The first record decides a league's game, so a stray file of another game must not be first.
 * @param {BatchResult[]} results
 */
function commonestFirst(results) {
  const games = results.map(({ verdict }) => verdict?.game);
  /** @param {string | undefined} game */
  const times = (game) => (game ? games.filter((one) => one === game).length : 0);
  const [game] = [...new Set(games)].sort((one, other) => times(other) - times(one));
  return [true, false].flatMap((is) => results.filter((_, at) => (games[at] === game) === is));
}

/**
 * The files to send for the league, and the query.
 * @param {{ results: BatchResult[], order: number[] }} standings
 * @param {string} rankBy
 */
function request({ results, order }, rankBy) {
  const [files, { game, options }] = [filesOf(state.work), state.work];
  const query = {
    game: game === results[0].verdict?.game ? game : "",
    options: options.trim(),
    rank_by: rankBy,
  };
  return /** @type {const} */ ([order.map((place) => files[place]), query]);
}

/** @param {AbortSignal} signal */
export async function tally(signal) {
  if (currentStandings(state)) return;
  const { work } = state;
  const query = { game: work.game, options: work.options.trim(), detail: "summary" };
  const results = commonestFirst((await routes.batch(filesOf(work), query, signal)).results);
  const order = [...new Set(results.map(({ index }) => index))];
  const rankBy = state.standings?.league.rank_by ?? "total";
  const league = await routes.standings(...request({ results, order }, rankBy), signal);
  change({ standings: { question: standingsQuestion(work), results, order, league } });
}

/** @param {string} rankBy */
export const rank = (rankBy) =>
  run("Ranking", async (signal) => {
    const standings = currentStandings(state);
    if (!standings) return;
    const league = await routes.standings(...request(standings, rankBy), signal);
    change({ standings: { ...standings, league } });
  });

export const saveStandings = () =>
  run("Downloading", async (signal) => {
    const standings = currentStandings(state);
    if (!standings) return;
    const csv = await routes.standingsAsCsv(
      ...request(standings, standings.league.rank_by),
      signal,
    );
    download(new File([csv], "standings.csv"));
  });
