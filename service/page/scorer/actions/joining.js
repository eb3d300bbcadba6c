// Opens a league's link, which gives the game, the rules, the names and the key for uploading.

import { addressParts, ownAddress, replaceAddress } from "../../app/address.js";
import { say } from "../../app/language.js";
import { changeScorer } from "../../app/store.js";
import { Refused } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { errorMessage } from "../live/checking.js";
import { resume, storedMatches } from "../state/persistence.js";
import { setUpload } from "../state/uploads.js";

/** @import { Joining } from "../state/editing.js" */

/** Removes the link's key from the address, or every reload would join the league again. */
export const clearLink = () => replaceAddress(ownAddress("score"));

/** @type {(id: string, key: string, name: string, players: string[]) => Promise<Joining>} */
async function fetchInvitation(id, key, name, players) {
  const access = { id, key };
  const { name: title, game, options, role } = await leagues.league(access);
  // Translators: the code is a QR code, or its link.
  if (!role) return { trouble: say("This code no longer works. Ask the director for a new one.") };
  const { standings } = (await leagues.at(access, "/standings")).json();
  const members = standings.map((/** @type {{ player: string }} */ row) => row.player);
  const isTaken = name !== "" && (await leagues.etagOf(access, name)) !== null;
  return { league: { id, key, name, title, game, options, players, members, isTaken } };
}

export async function join() {
  const { league: id, key, match: name = "", players = "" } = addressParts();
  if (!id || !key) return changeScorer({ joining: null });
  const existing = storedMatches().find(({ league }) => league?.id === id && league.name === name);
  if (existing) {
    setUpload(existing.id, { key, refusal: null });
    clearLink();
    changeScorer({ joining: null });
    return resume(existing.id);
  }
  resume(null);
  changeScorer({ joining: {} });
  const joining = await fetchInvitation(id, key, name, players.split(",").filter(Boolean)).catch(
    (error) => ({ trouble: error instanceof Refused ? error.shown.advice : errorMessage(error) }),
  );
  if (addressParts()["key"] === key) changeScorer({ joining });
}
