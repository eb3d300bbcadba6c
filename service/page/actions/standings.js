// Fetches the standings of an evening's files, or of the matches in one file.

import { isTooLarge } from "../files/reading.js";
import { say, sayIn } from "../language.js";
import { PageError } from "../server/failures.js";
import * as routes from "../server/routes.js";
import { contentOf } from "../state/drafts.js";
import { passToLeague } from "../state/evenings.js";
import { currentStandings, filesOf, standingsQuestion } from "../state/questions.js";
import { change, state } from "../state/store.js";
import { download } from "../views/dom.js";
import { run } from "./jobs.js";

/**
 * @import { BatchResult } from "#api"
 * @import { Draft } from "../state/drafts.js"
 */

const MOST_MEBIBYTES = 8; // the service's limit for one request

/**
 * Puts the commonest game's results first, as the first record decides the game of the standings.
 * @param {BatchResult[]} results
 */
function commonestGameFirst(results) {
  const games = results.map(({ verdict }) => verdict?.game);
  /** @param {string | undefined} game */
  const count = (game) => (game ? games.filter((slug) => slug === game).length : 0);
  const [game] = [...new Set(games)].sort((a, b) => count(b) - count(a));
  return [true, false].flatMap((isCommonest) =>
    results.filter((_, index) => (games[index] === game) === isCommonest),
  );
}

/**
 * Returns the files and the query of a request for the standings.
 * @param {{ results: BatchResult[], order: number[] }} standings
 * @param {string} rankBy
 */
function standingsRequest({ results, order }, rankBy) {
  const [files, { game, options }] = [filesOf(state.work), state.work];
  const query = {
    game: game === results[0].verdict?.game ? game : "",
    options: options.trim(),
    rank_by: rankBy,
  };
  return /** @type {const} */ ([order.map((index) => files[index]), query]);
}

/** @param {Draft[]} files */
function checkSize(files) {
  if (new Blob(files.map(contentOf)).size <= MOST_MEBIBYTES * 2 ** 20) return;
  const advice = say("This page takes {size} MiB of files at a time. A league takes more.", {
    size: MOST_MEBIBYTES,
  });
  throw new PageError(say("That is too much to check."), advice);
}

/** @param {AbortSignal} signal */
export async function tally(signal) {
  if (currentStandings(state)) return;
  const { work } = state;
  const query = { game: work.game, options: work.options.trim(), detail: "summary" };
  const files = filesOf(work);
  const tooLarge = [...files.keys()].filter((index) => isTooLarge(files[index]));
  checkSize(files);
  const results = commonestGameFirst((await routes.batch(files, query, signal)).results);
  const order = [...new Set(results.map(({ index }) => index))];
  const rankBy = state.standings?.league.rank_by ?? "total";
  const league = await routes.standings(...standingsRequest({ results, order }, rankBy), signal);
  change({ standings: { question: standingsQuestion(work), results, tooLarge, order, league } });
}

/** @param {string} rankBy */
export const rank = (rankBy) =>
  run(sayIn("a task, as a noun", "Ranking"), async (signal) => {
    const standings = currentStandings(state);
    if (!standings) return;
    const league = await routes.standings(...standingsRequest(standings, rankBy), signal);
    change({ standings: { ...standings, league } });
  });

export const saveStandings = () =>
  run(sayIn("a task, as a noun", "Downloading"), async (signal) => {
    const standings = currentStandings(state);
    if (!standings) return;
    const csv = await routes.standingsAsCsv(
      ...standingsRequest(standings, standings.league.rank_by),
      signal,
    );
    const name = sayIn("file name", "standings");
    download(new File([csv], `${name}.csv`));
  });

/** Passes the evening's files to the league page, which makes a league of them. */
export function keepAsLeague() {
  const standings = currentStandings(state);
  if (!standings) return;
  const files = filesOf(state.work).map((file) => ({
    ...file,
    name: file.name || sayIn("file name", "Pasted text"),
  }));
  if (passToLeague({ files, game: standings.league.game ?? "", options: state.work.options })) {
    location.assign("league#files");
  } else {
    const advice = say("Make the league from “Leagues” above, and add the files there.");
    const error = new PageError(say("This browser won’t hand the files over."), advice);
    change({ failure: error.shown });
  }
}
