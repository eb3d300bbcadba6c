// Saves a confirmed sheet, and its photo, as a match of a league.

import { say } from "../app/language.js";
import { confirms } from "../app/popups.js";
import { hint } from "../components/dom.js";
import { listedText, sentences, today } from "../components/words.js";
import { isWantedAsWritten } from "../league/event/desk/saving.js";
import { freeName, nameFor } from "../league/sources/adding.js";
import { PageError } from "../server/failures.js";
import * as leagues from "../server/leagues.js";
import * as paper from "../server/paper.js";
import { emptyRowsAbove } from "./cells.js";
import { withKept } from "./lining-up.js";
import { withNewPenaltiesOnly } from "./questions/penalties.js";
import { askWhoPlayed } from "./questions/players.js";
import { askWhatToKeep } from "./questions/saved-hands.js";

/** @import { CheckedSheet, Decision, PhotoReading } from "#api" */
/** @import { Access } from "../server/leagues.js" */
/** @import { Destination } from "./state.js" */

/** @typedef {Record<string, any>} Data A record. */

/**
 * Resolves to a message, or to null if the user decides against saving.
 * @type {(destination: Destination, reading: PhotoReading, checked: CheckedSheet) => Promise<string | null>}
 */
export async function saveToLeague(destination, reading, checked) {
  const [{ access, league }, target] = [destination, await findMatch(destination, reading)];
  if (!target) return null;
  const { name, stored } = target;
  const { decisions } = stored ? await leagues.decisions(access, name) : { decisions: [] };
  const record = stored
    ? await fitToMatch({ access, name, stored: stored.record, decisions }, reading, checked)
    : withRules(await paper.recordOf(checked, access.key), league.options);
  if (!record) return null;
  let message = say("{name} already has this result.", { name });
  if (record !== stored?.record) {
    if (!(await addsUpOrIsWanted(access, name, record, decisions))) return null;
    await leagues.put(access, name, JSON.stringify(record), stored?.etag ?? null);
    message = say("{name} is saved.", { name });
  }
  return sentences(message, await keepPhotos(access, name, reading));
}

/** @type {(sheet: Data, rules: object) => Data} */
const withRules = (sheet, rules) => ({ ...sheet, options: { ...rules, ...sheet["options"] } });

/**
 * Asks about whatever doesn't fit. Resolves to the record to save, or to `stored` if that stays.
 * @param {{ access: Access, name: string, stored: Data, decisions: Decision[] }} match
 * @param {PhotoReading} reading
 * @param {CheckedSheet} checked
 * @returns {Promise<Data | null>}
 */
async function fitToMatch({ access, name, stored, decisions }, reading, checked) {
  const printed = [...reading.record.players];
  const players = await askWhoPlayed(printed, stored["players"]);
  if (!players) return null;
  const sides = reading.sheet.sides.map((side) => ({
    player: side[0],
    names: side.map((old) => players[printed.indexOf(old)]),
  }));
  /** @param {CheckedSheet["cells"]} cells */
  async function recordOf(cells) {
    const request = { ...checked, cells, players: players === printed ? undefined : players };
    return inPlaceOf(stored, await paper.recordOf(request, access.key));
  }
  const { cells } = checked;
  const kept = await askWhatToKeep(
    { name, stored, sheet: await recordOf(cells), emptyRowsAbove: emptyRowsAbove(cells) },
    (record) => leagues.check(access, JSON.stringify(record)),
  );
  if (kept === null || kept === "same") return kept && stored;
  /** @param {Data[]} hands */
  const adjustmentsIn = (hands) => hands.flatMap((hand) => hand["adjustments"] ?? []);
  const inTotals = Object.entries(stored["adjusted"] ?? {}).map(([player, points]) => ({
    player,
    points,
  }));
  const toAdd = await withNewPenaltiesOnly(cells, sides, {
    director: decisions.filter(({ kind }) => kind === "penalty"),
    table: [...adjustmentsIn(stored["hands"]), ...inTotals],
    kept: adjustmentsIn(kept.map(({ hand }) => hand)),
  });
  return toAdd && withKept(await recordOf(toAdd), kept);
}

/**
 * A sheet that was printed for a match goes to that match, and any other becomes a new one.
 * @param {Destination} destination
 * @param {PhotoReading} reading
 */
async function findMatch({ access, league, match: own }, { sheet, record }) {
  const { matches } = await leagues.matches(access, league.role === "director");
  const listed = matches.find(({ name, withdrawn }) => name === (own ?? sheet.match) && !withdrawn);
  if (listed) return { name: listed.name, stored: await leagues.record(access, listed.name) };
  if (own) return { name: own, stored: null };
  const advice = say("It was printed for {name}, which may be in another league, or removed.", {
    name: sheet.match ?? "",
  });
  const question = say("This league has no such match");
  if (sheet.match && !(await confirms(question, advice, say("Add it as a new match")))) return null;
  const name = nameFor(sheet.match ?? `${today()} ${listedText([...record.players])}`);
  return { name: freeName(name, matches), stored: null };
}

/** @type {(stored: Data, sheet: Data) => any} The match keeps its house rules, labels and ids. */
function inPlaceOf(stored, { players, hands, totals, adjusted, claimed }) {
  const ids = Object.entries(stored["ids"] ?? {}).filter(([player]) => players.includes(player));
  const kept = { ...stored, ids: ids.length ? Object.fromEntries(ids) : undefined };
  return { ...kept, players, hands, totals, adjusted, claimed, hands_played: undefined };
}

/** @type {(access: Access, name: string, record: Data, decisions: Decision[]) => Promise<boolean>} */
async function addsUpOrIsWanted(access, name, record, decisions) {
  /** @param {Data} data */
  const faultsOf = async (data) =>
    (await leagues.check(access, JSON.stringify(data))).findings.filter(
      ({ kind }) => kind !== "notice",
    );
  const [faults, last] = [await faultsOf(record), record["hands"].at(-1)];
  const given = decisions
    .filter(({ kind, player }) => /penalty|bonus/.test(kind) && record["players"].includes(player))
    .map(({ player, points }) => ({ player, points }));
  if (faults.length > 0 && given.length > 0 && last) {
    // The table's totals are also right if they include what the director has given.
    const adjusted = { ...last, adjustments: [...(last.adjustments ?? []), ...given] };
    const hands = [...record["hands"].slice(0, -1), adjusted];
    if ((await faultsOf({ ...record, hands })).length === 0) return true;
  }
  const listed = decisions.map(({ message }) => message).join(" · ");
  const note =
    listed &&
    hint(say("The director’s decisions apply on top: {decisions}", { decisions: listed }));
  return isWantedAsWritten(faults, name, note);
}

/**
 * The result is saved by now, so a photo that can't be kept only adds to the message.
 * @type {(access: Access, name: string, reading: PhotoReading) => Promise<string>}
 */
async function keepPhotos(access, name, { pictures }) {
  try {
    for (const { jpeg } of pictures) await paper.keepPhoto(access, name, jpeg);
    return "";
  } catch (error) {
    if (!(error instanceof PageError)) throw error;
    return sentences(say("Its photo couldn’t be kept."), error.shown.advice);
  }
}
