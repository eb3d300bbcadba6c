// The director's actions, other than adding and fixing files.

import { addressOf, go, ownAddress, sharedAddress } from "../../app/address.js";
import { run } from "../../app/jobs.js";
import { say } from "../../app/language.js";
import { confirmThen } from "../../app/popups.js";
import { changeLeague, NO_LEAGUE, state } from "../../app/store.js";
import { download } from "../../components/dom.js";
import * as leagues from "../../server/leagues.js";
import { remember } from "../../storage/leagues.js";
import { remove } from "../../storage/storage.js";
import { shown } from "../state.js";
import { changesView } from "../views/replacing.js";
import { act, source } from "./showing.js";

/** @import { DecisionRequest, LeagueChange, MatchChange, NewLeague } from "#api" */
/** @import { Access } from "../../server/leagues.js" */

const access = () => state.league.access;

/** @type {(name: string, league?: Access) => void} Saves both of a league's links as a file. */
export function saveLinks(name, league = access()) {
  const own = `${say("The director’s link. Keep it to yourself:")}\n${addressOf("league", league)}`;
  const members = `${say("The members’ link:")}\n${sharedAddress("league", { id: league.id })}`;
  // Translators: a file's name.
  const fileName = say("{league} links.txt", { league: name });
  download(new File([`${name}\n\n${own}\n\n${members}\n`], fileName));
}

/**
 * The key is saved as a file at once, because a browser may erase what it stores.
 * @type {(name: string, league: Access) => Access}
 */
export function keepKey(name, league) {
  remember(league.id, { name, key: league.key, mustKeep: true });
  saveLinks(name, league);
  return league;
}

/** @param {Access} league The key goes in the address, in case the browser won't store it. */
export const openOwnLeague = (league) => go(ownAddress("league", league));

/** @param {NewLeague | File} settingsOrExport */
export async function makeLeague(settingsOrExport) {
  const { id, name, director_key: key } = await leagues.create(settingsOrExport);
  return keepKey(name, { id, key });
}

/** @param {NewLeague | File} settingsOrExport */
export const create = (settingsOrExport) =>
  act(say("Making the league…"), async (isStillHere) => {
    const league = await makeLeague(settingsOrExport);
    if (isStillHere()) openOwnLeague(league);
  });

/** @type {(settings: LeagueChange, message?: string) => unknown} */
export const changeSettings = (settings, message = say("Saved.")) =>
  act(say("Saving…"), () =>
    source()
      .changeSettings(settings)
      .then(() => message),
  );

/** @type {(spelling: string, name: string) => void} */
export function merge(spelling, name) {
  const message = say("{spelling} now counts as {name}. Settings can separate them again.", {
    spelling,
    name,
  });
  changeSettings({ aliases: { ...shown()?.league.aliases, [spelling]: name } }, message);
}

/** @param {string} id The warning to hide. */
export const dismiss = (id) =>
  changeSettings({ dismissed: [...(shown()?.league.dismissed ?? []), id] }, "");

/** @type {(name: string, changes: MatchChange, message: string) => unknown} */
export const changeMatch = (name, changes, message) =>
  act(say("Saving…"), () =>
    source()
      .changeMatch(name, changes)
      .then(() => message),
  );

/** @param {string} name */
export const withdraw = (name) =>
  changeMatch(
    name,
    { withdrawn: true },
    say("{name} is removed. You can restore it under Matches.", { name }),
  );

/** @param {string} name */
export const restore = (name) =>
  changeMatch(name, { withdrawn: false }, say("{name} is restored.", { name }));

/** @type {(name: string, version: number) => unknown} */
export function revert(name, version) {
  const message = say("{name} has the file of version {version} again.", { name, version });
  return changeMatch(name, { version }, message);
}

/** @type {(name: string, version: number) => Promise<unknown>} Shows what differs, and asks. */
export const offerToRevert = (name, version) =>
  run(say("One moment…"), async () => {
    const { changes } = await leagues.compareVersion(access(), name, version);
    const question = say("Restore version {version} of {name}?", { version, name });
    confirmThen(question, changesView(changes), say("Restore"), () => revert(name, version));
  });

/** @type {(name: string, decision: DecisionRequest, onSaved?: () => void) => unknown} */
export const decide = (name, decision, onSaved) =>
  act(say("Saving…"), async () => {
    const { message } = await leagues.decide(access(), name, decision);
    onSaved?.();
    return say("{label}: {text}", { label: name, text: message });
  });

/** @type {(name: string, id: string) => unknown} */
export const takeBack = (name, id) =>
  act(say("Saving…"), () =>
    leagues.takeBack(access(), name, id).then(() => say("It is taken back.")),
  );

/** @param {number} number The entry in the history. */
export const undo = (number) =>
  act(say("Saving…"), async () => {
    await leagues.at(access(), `/history/${number}/undo`, { method: "POST" });
    return say("It is undone.");
  });

/** @type {(name: string, fetch: () => Promise<ArrayBuffer>) => unknown} */
export const fetchAndSave = (name, fetch) =>
  act(say("Downloading…"), async () => download(new File([await fetch()], name)));

export const replaceOwnKey = () =>
  act(say("Making the link…"), async () => {
    const { key } = await leagues.newKey(access(), { kind: "director" });
    openOwnLeague(keepKey(shown()?.league.name ?? "", { id: access().id, key }));
    return say("The old director’s link no longer works.");
  });

export const replaceMembersLink = () =>
  act(say("Making the link…"), async () => {
    await leagues.at(access(), "/members-link", { method: "POST" });
    return say("The old members’ link no longer works. Send the members the new one.");
  });

export function forgetKey() {
  const { id } = access();
  remember(id, { key: null });
  remove("sessionStorage", `codes:${id}`);
  changeLeague(NO_LEAGUE);
  go(ownAddress("league", { id }));
}

export const deleteLeague = () =>
  act(say("Deleting…"), () => leagues.at(access(), "", { method: "DELETE" }));

export const restoreLeague = () =>
  act(say("Restoring…"), () => leagues.at(access(), "/restore", { method: "POST" }));
