// A link from a league: its game, rules and names, and the key to save the match with.

import { say } from "../../language.js";
import { Refused } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { inAddress } from "../../state/leagues.js";
import { inBrief } from "../live/checking.js";
import { keptMatches, resume } from "../state/keeping.js";
import { notePost } from "../state/posts.js";
import { change } from "../state/store.js";

/** @import { Joining } from "../state/store.js" */

/** The address has the key, and would join again at every reload. */
export const leaveLink = () => history.replaceState(null, "", location.pathname + location.search);

/** @type {(id: string, key: string, name: string, players: string[]) => Promise<Joining>} */
async function invitation(id, key, name, players) {
  const door = { id, key };
  const { name: title, game, options, role } = await leagues.league(door);
  // Translators: the code is a QR code, or its link.
  if (!role) return { trouble: say("This code no longer works. Ask the director for a new one.") };
  const { standings } = (await leagues.at(door, "/standings")).json();
  const members = standings.map((/** @type {{ player: string }} */ row) => row.player);
  const isTaken = name !== "" && (await leagues.etagOf(door, name)) !== null;
  return { league: { id, key, name, title, game, options, players, members, isTaken } };
}

export async function join() {
  const { league: id, key, match: name = "", players = "" } = inAddress();
  if (!id || !key) return;
  const own = keptMatches().find(({ league }) => league?.id === id && league.name === name);
  if (own) {
    notePost(own.id, { key, refusal: null });
    leaveLink();
    change({ joining: null });
    return resume(own.id);
  }
  resume(null);
  change({ joining: {} });
  const joining = await invitation(id, key, name, players.split(",").filter(Boolean)).catch(
    (error) => ({ trouble: error instanceof Refused ? error.shown.advice : inBrief(error) }),
  );
  if (inAddress()["key"] === key) change({ joining });
}
