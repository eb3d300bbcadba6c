// Loads the list of games. The browser keeps a copy, so that the scorer can start offline.

import { button, el } from "../components/dom.js";
import * as routes from "../server/routes.js";
import { load, save } from "../storage/format.js";
import { say } from "./language.js";
import { change, state } from "./store.js";

/** @import { Game } from "#api" */

const GAMES = "scorer:games";

/** @type {Promise<void> | null} */
let loading = null;

/** @param {Game[]} games */
function keepGames(games) {
  const unneeded = { example: {}, example_log: "", templates: {} };
  const noHelp = { how_to_play: [], finding_codes: [] };
  save(
    GAMES,
    games.map((game) => ({ ...game, ...unneeded, ...noHelp })),
  );
  change({ games, gamesFailed: false });
}

/** Rejects with a `PageError` if the list can't be loaded. The next call then tries again. */
export function loadGames() {
  if (state.games.length === 0) change({ games: load(GAMES) ?? [] });
  loading ??= routes.games().then(keepGames, (failure) => {
    loading = null;
    change({ gamesFailed: true });
    throw failure;
  });
  return loading;
}

export const tryLoadGames = () => loadGames().catch(() => {});

/** @param {string | null | undefined} slug */
export const gameCalled = (slug) => state.games.find(({ game }) => game === slug);

/** @type {() => [string, string][]} */
export const gameChoices = () => [
  ["", say("Choose a game…")],
  ...state.games.map(({ game, title }) => /** @type {[string, string]} */ ([game, title])),
];

export const gamesWarning = () =>
  state.gamesFailed &&
  el("p.warning", say("The list of games didn’t load."), " ", button(say("Load it"), tryLoadGames));
