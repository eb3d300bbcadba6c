// Shows whether a match has been saved to its league.

import { ownAddress } from "../../app/address.js";
import { say } from "../../app/language.js";
import { confirmThen } from "../../app/popups.js";
import { state } from "../../app/store.js";
import { button, el, link } from "../../components/dom.js";
import { fillIn, named, sentences } from "../../components/words.js";
import { sync, takeLeaguesVersion } from "../league/saving.js";
import { isBehind, uploadOf } from "../state/uploads.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
export function leagueTrouble(match) {
  const upload = uploadOf(match.id);
  if (upload?.refusal) {
    const text = sentences(
      isBehind(upload) && say("Not saved to the league."),
      upload.refusal.message,
    );
    const advice = say("What this phone couldn’t save will be lost.");
    const drop = () =>
      confirmThen(say("Use the league’s version?"), advice, say("Use the league’s"), () =>
        takeLeaguesVersion(match),
      );
    const mayDrop = isBehind(upload) && upload.saved && match.league?.isConfirmed;
    return el(
      "p",
      el("span", text),
      mayDrop ? button(say("Use the league’s"), drop) : button(say("Retry"), () => sync(match.id)),
    );
  }
  const isLate = isBehind(upload) && state.scorer.isLeagueDown && !state.scorer.trouble;
  return isLate && el("p", say("The league can’t be reached. Carry on: it will catch up."));
}

/** @param {Match} match */
function uploadStatus({ id, league }) {
  const upload = uploadOf(id);
  if (isBehind(upload)) return say("Not yet saved to {league}");
  // Translators: the league that a match will be saved to.
  if (!upload?.saved) return say("For {league}");
  return league?.isConfirmed ? say("Confirmed in {league}") : say("Saved to {league}");
}

/** @param {Match} match */
export function savedView(match) {
  if (!match.league) return null;
  const title = link(named(match.league.title), ownAddress("league", { id: match.league.id }));
  return el("small.saved", fillIn(uploadStatus(match), { league: title }));
}
