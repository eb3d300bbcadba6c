// Loads the list of games, and tries again on the next call if that fails.

import * as routes from "../server/routes.js";
import { change } from "../state/store.js";

/** @type {Promise<void> | null} */
let loading = null;

/** Rejects with a `PageError` if the list can't be loaded. */
export function loadGames() {
  loading ??= routes.games().then(
    ({ games }) => change({ games, gamesFailed: false }),
    (failure) => {
      loading = null;
      change({ gamesFailed: true });
      throw failure;
    },
  );
  return loading;
}

/** For callers that can go on without the list. A failure only sets `gamesFailed`. */
export const tryLoadGames = () => loadGames().catch(() => {});
