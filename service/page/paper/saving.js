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
import { askWhatToKeep, askWhoPlayed, withoutRepeatedPenalties } from "./questions.js";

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
  const printed = [...reading.record.players];
  const players = stored ? await askWhoPlayed(printed, stored.record["players"]) : printed;
  if (!players) return null;
  const { decisions } = stored ? await leagues.decisions(access, name) : { decisions: [] };
  const cells = await withoutRepeatedPenalties(checked.cells, printed, players, decisions);
  if (!cells) return null;
  const renamed = players === printed ? undefined : players;
  const sheet = await paper.recordOf({ ...checked, cells, players: renamed }, access.key);
  let record = { ...sheet, options: { ...league.options, ...sheet["options"] } };
  if (stored) {
    record = inPlaceOf(stored.record, sheet);
    const kept = await askWhatToKeep(access, name, stored.record, record, emptyRowsAtTop(cells));
    if (kept === null) return null;
    if (kept === "all") {
      const message = say("{name} already has this result.", { name });
      return sentences(message, await keepPhotos(access, name, reading));
    }
    Object.assign(record, { hands: [...kept, ...sheet["hands"]] });
  }
  if (!(await addsUpOrIsWanted(access, name, record, decisions))) return null;
  await leagues.put(access, name, JSON.stringify(record), stored?.etag ?? null);
  return sentences(say("{name} is saved.", { name }), await keepPhotos(access, name, reading));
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

/** @param {CheckedSheet["cells"]} cells */
function emptyRowsAtTop(cells) {
  const inHands = cells.filter(({ hand }) => hand);
  const first = inHands.find(({ value }) => value !== null && value !== false);
  return first ? Number(first.hand) - Number(inHands[0].hand) : 0;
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
    hint(
      sentences(
        say("The director’s decisions apply on top: {decisions}", { decisions: listed }),
        !last && say("If a total includes one of these, enter it in the row Penalty too."),
      ),
    );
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
