// Opens a league's link, which gives the game, the rules, the names and the key for uploading.

import { addressParts } from "../../app/address.js";
import { gameCalled, loadGames } from "../../app/games.js";
import { say } from "../../app/language.js";
import { changeScorer, NO_MATCH } from "../../app/store.js";
import { Refused } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { asText } from "../league/merging.js";
import { sync } from "../league/saving.js";
import { leaguesCopy, withLeaguesState, withMerged } from "../league/sharing.js";
import { errorMessage } from "../live/checking.js";
import { resume, storedMatches } from "../state/persistence.js";
import { setUpload } from "../state/uploads.js";
import { clearLink, newMatch } from "./matches.js";

/** @import { HandList } from "#api" */
/** @import { Invitation, Joining } from "../state/editing.js" */

/** @type {(id: string, key: string, name: string, players: string[]) => Promise<Joining & { begun?: HandList | null }>} */
async function fetchInvitation(id, key, name, players) {
  const access = { id, key };
  const { name: title, game, options, role } = await leagues.league(access);
  // Translators: the code is a QR code, or its link.
  if (!role) return { trouble: say("This code no longer works. Ask the director for a new one.") };
  const { standings } = (await leagues.at(access, "/standings")).json();
  const members = standings.map((/** @type {{ player: string }} */ row) => row.player);
  const begun = name ? await leagues.handsOrNull(access, name) : null;
  await loadGames();
  return { league: { id, key, name, title, game, options, players, members }, begun };
}

/** @type {(league: Invitation, begun: HandList) => boolean} Carries on from the last saved hand. */
function carryOn(league, begun) {
  const [game, theirs] = [gameCalled(league.game), leaguesCopy(begun)];
  if (!game) return false;
  const blank = newMatch(game, theirs.players, league);
  const match = withLeaguesState(withMerged(blank, { ...theirs, hands: [] }, theirs), begun, true);
  const { id, key, name } = league;
  setUpload(match.id, { id, key, name, saved: asText(theirs), wanted: asText(theirs) });
  clearLink();
  changeScorer({ ...NO_MATCH, match, joining: null });
  return true;
}

export async function join() {
  const { league: id, key, match: name = "", players = "" } = addressParts();
  if (!id || !key) return changeScorer({ joining: null });
  const existing = storedMatches().find(({ league }) => league?.id === id && league.name === name);
  if (existing) {
    setUpload(existing.id, { key, refusal: null });
    clearLink();
    changeScorer({ joining: null });
    resume(existing.id);
    return sync(existing.id);
  }
  resume(null);
  changeScorer({ joining: {} });
  /** @type {Awaited<ReturnType<fetchInvitation>>} */
  const { begun, ...joining } = await fetchInvitation(
    id,
    key,
    name,
    players.split(",").filter(Boolean),
  ).catch((error) => ({
    trouble: error instanceof Refused ? error.shown.advice : errorMessage(error),
  }));
  if (addressParts()["key"] !== key) return;
  if (!(joining.league && begun && carryOn(joining.league, begun))) changeScorer({ joining });
}
