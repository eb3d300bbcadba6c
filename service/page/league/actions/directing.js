// The director's actions, other than adding files.

import { say } from "../../language.js";
import { isFault, PageError } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { forgetPassed } from "../../state/evenings.js";
import { addressOf, remember } from "../../state/leagues.js";
import { download } from "../../views/dom.js";
import { change, membersLink, ownAddress, shown, state } from "../store.js";
import { addAll } from "./adding.js";
import { act, refresh } from "./showing.js";

/**
 * @import { LeagueChange, MatchChange, NewLeague } from "#api"
 * @import { Draft } from "../../state/drafts.js"
 */

/** @param {string} name The league's name. */
export function saveLinks(name) {
  const text = [
    name,
    [say("The director’s link. Keep it to yourself:"), addressOf("league", state.access)].join(
      "\n",
    ),
    [say("The members’ link:"), membersLink()].join("\n"),
  ].join("\n\n");
  // Translators: a file's name.
  download(new File([text, "\n"], say("{league} links.txt", { league: name })));
}

/**
 * The key is saved as a file at once, because a browser may erase what it stores. It goes into the
 * address too, in case the browser won't store it at all.
 * @type {(id: string, key: string, name: string) => void}
 */
function useKey(id, key, name) {
  remember(id, { key, mustKeep: true });
  change({ access: { id, key } });
  history.replaceState(null, "", ownAddress("league", { id, key }));
  saveLinks(name);
}

/** @type {(source: NewLeague | File, files?: Draft[]) => unknown} */
export const create = (source, files = []) =>
  act(say("Making the league…"), async () => {
    const { id, name, director_key: key } = await leagues.create(source);
    useKey(id, key, name);
    forgetPassed();
    await refresh();
    return files.length > 0 && addAll(files);
  });

/** @type {(settings: LeagueChange, message?: string) => unknown} */
export const changeSettings = (settings, message = say("Saved.")) =>
  act(say("Saving…"), async () => {
    await leagues
      .changeLeague(state.access, settings, shown()?.league.etag ?? "")
      .catch((error) => {
        if (!isFault(error, "changed_meanwhile")) throw error;
        const advice = say("Yours weren’t saved. Load the page again to see theirs.");
        throw new PageError(say("Somebody else has changed the settings."), advice, true);
      });
    return message;
  });

/** @type {(spelling: string, name: string) => void} */
export function merge(spelling, name) {
  const aliases = { ...shown()?.league.aliases, [spelling]: name };
  changeSettings(
    { aliases },
    say("{spelling} now counts as {name}. Settings can part them again.", { spelling, name }),
  );
}

/** @type {(name: string, changes: MatchChange, message: string) => unknown} */
export const changeMatch = (name, changes, message) =>
  act(say("Saving…"), () => leagues.changeMatch(state.access, name, changes).then(() => message));

/** @param {string} name */
export const withdraw = (name) =>
  changeMatch(
    name,
    { withdrawn: true },
    say("{name} is removed. History can restore it.", { name }),
  );

/** @param {string} name */
export const restore = (name) =>
  changeMatch(name, { withdrawn: false }, say("{name} is restored.", { name }));

/** @type {(name: string, version: number) => unknown} */
export const revert = (name, version) =>
  changeMatch(
    name,
    { version },
    say("{name} has the file of version {version} again.", { name, version }),
  );

/** @type {(name: string, version: number) => unknown} */
export const saveFile = (name, version) =>
  act(say("Downloading…"), async () =>
    download(new File([await leagues.file(state.access, name, version)], name)),
  );

export const saveExport = () =>
  act(say("Exporting…"), async () =>
    download(new File([await leagues.exported(state.access)], `${shown()?.league.name}.zip`)),
  );

export const replaceOwnKey = () =>
  act(say("Making a key…"), async () => {
    const { key } = await leagues.newKey(state.access, { kind: "director" });
    useKey(state.access.id, key, shown()?.league.name ?? "");
    scrollTo(0, 0);
    return say("The old director’s link no longer works.");
  });

export const replaceMembersLink = () =>
  act(say("Making the link…"), async () => {
    await leagues.at(state.access, "/members-link", { method: "POST" });
    return say("The old members’ link no longer works. Send the members the new one.");
  });

export const deleteLeague = () =>
  act(say("Deleting…"), () => leagues.at(state.access, "", { method: "DELETE" }));

export const restoreLeague = () =>
  act(say("Restoring…"), () => leagues.at(state.access, "/restore", { method: "POST" }));
