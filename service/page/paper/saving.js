// Saves a confirmed sheet, and its photo, as a match of a league.

import { say } from "../app/language.js";
import { ask, confirms } from "../app/popups.js";
import { el, hint } from "../components/dom.js";
import { listedText, sentences, today } from "../components/words.js";
import { isWantedAsWritten } from "../league/event/desk/saving.js";
import { freeName, nameFor } from "../league/sources/adding.js";
import { PageError } from "../server/failures.js";
import * as leagues from "../server/leagues.js";
import * as paper from "../server/paper.js";
import { titleOf } from "./cells.js";

/** @import { PhotoReading } from "#api" */
/** @import { Access } from "../server/leagues.js" */
/** @import { Destination } from "./state.js" */

/**
 * @typedef {Record<string, any>} Data A record.
 * @typedef {(players: string[]) => Promise<Data>} RecordFor The sheet's record, under other names.
 */

/**
 * Resolves to a message, or to null if the user decides against saving.
 * @type {(destination: Destination, reading: PhotoReading, sheet: Data, recordFor: RecordFor) => Promise<string | null>}
 */
export async function saveToLeague(destination, reading, sheet, recordFor) {
  const { access, league } = destination;
  if (reading.sheet.game !== league.game)
    throw new PageError(say("This sheet is for another game."), "");
  const target = await findMatch(destination, reading);
  if (!target) return null;
  const { name, stored } = target;
  const record = stored
    ? await inPlaceOf(stored.record, sheet, name, recordFor)
    : withRules(sheet, league);
  if (!record) return null;
  const body = JSON.stringify(record);
  const faults = (await leagues.check(access, body)).findings.filter(
    ({ kind }) => kind !== "notice",
  );
  const decided = stored ? (await leagues.decisions(access, name)).decisions : [];
  const decisions = decided.map(({ message }) => message).join(" · ");
  const note =
    decisions && hint(say("The director’s decisions apply on top: {decisions}", { decisions }));
  if (!(await isWantedAsWritten(faults, name, note))) return null;
  const hasPenalty = record["adjusted"] || record["hands"].at(-1)?.adjustments;
  if (note && hasPenalty && faults.length === 0) {
    const advice = el("p", say("If the sheet’s penalty is one of these, it would count twice."));
    if (!(await confirms(say("Is the penalty a new one?"), [note, advice], say("Save"))))
      return null;
  }
  await leagues.put(access, name, body, stored?.etag ?? null);
  return sentences(say("{name} is saved.", { name }), await keepPhotos(access, name, reading));
}

/** @type {(sheet: Data, league: Destination["league"]) => Data} */
const withRules = (sheet, { options }) => ({
  ...sheet,
  options: { ...options, ...sheet["options"] },
});

/**
 * A sheet that was printed for a match goes to that match, and any other becomes a new one.
 * @param {Destination} destination
 * @param {PhotoReading} reading
 */
async function findMatch({ access, league, match: own }, reading) {
  const { match: printedFor } = reading.sheet;
  if (own && printedFor && own !== printedFor)
    throw new PageError(
      say("This is another table’s sheet."),
      say("It was printed for {name}.", { name: printedFor }),
    );
  const { matches } = await leagues.matches(access, league.role === "director");
  const wanted = own ?? printedFor;
  const listed = matches.find(({ name, withdrawn }) => name === wanted && !withdrawn);
  if (listed) return { name: listed.name, stored: await leagues.record(access, listed.name) };
  if (own) return { name: own, stored: null };
  const advice = say("It was printed for {name}, which may be in another league, or removed.", {
    name: printedFor ?? "",
  });
  const question = say("This league has no such match");
  if (printedFor && !(await confirms(question, advice, say("Add it as a new match")))) return null;
  const name = nameFor(printedFor ?? `${today()} ${titleOf(reading)}`);
  return { name: freeName(name, matches), stored: null };
}

/**
 * The match keeps its house rules, labels and ids, and gets the sheet's results.
 * @type {(stored: Data, sheet: Data, name: string, recordFor: RecordFor) => Promise<Data | null>}
 */
async function inPlaceOf(stored, sheet, name, recordFor) {
  const { hands, totals, adjusted: _a, claimed: _c, hands_played: _h, ...kept } = stored;
  const [theirs, printed] = [stored["players"], sheet["players"]];
  if (JSON.stringify(theirs) !== JSON.stringify(printed)) {
    const advice = [
      el("p", say("On the sheet: {names}", { names: listedText(printed) })),
      el("p", say("In the league: {names}", { names: listedText(theirs) })),
    ];
    const choices = {
      printed: say("Those on the sheet played"),
      ...(theirs.length === printed.length && {
        theirs: say("Those in the league played, in that order"),
      }),
      "": say("Cancel"),
    };
    const answer = await ask(say("The players differ"), advice, choices);
    if (!answer) return null;
    if (answer === "theirs") return inPlaceOf(stored, await recordFor(theirs), name, recordFor);
    const ids = Object.entries(kept["ids"] ?? {}).filter(([player]) => printed.includes(player));
    Object.assign(kept, { players: printed, ids: Object.fromEntries(ids) });
  }
  const hasResult = totals || hands?.some((/** @type {Data} */ hand) => Object.keys(hand).length);
  const advice = [el("p", name), el("p", say("Its present version will stay in the history."))];
  const question = say("Replace this table’s result?");
  if (hasResult && !(await confirms(question, advice, say("Replace it")))) return null;
  const { hands: newHands, totals: newTotals, adjusted, claimed } = sheet;
  return { ...kept, hands: newHands, totals: newTotals, adjusted, claimed };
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
