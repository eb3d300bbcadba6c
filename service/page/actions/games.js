// The list of games, which is asked for again whenever it is needed and missing.

import * as routes from "../server/routes.js";
import { change } from "../state/store.js";

/** @type {Promise<void> | null} */
let loading = null;

/** Rejects with a `Trouble`. */
export function needGames() {
  loading ??= routes.games().then(
    ({ games }) => change({ games, gamesFailed: false }),
    (trouble) => {
      loading = null;
      change({ gamesFailed: true });
      throw trouble;
    },
  );
  return loading;
}

/** For what can go on without the list. The state says if it failed. */
export const wantGames = () => needGames().catch(() => {});
