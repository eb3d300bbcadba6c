// What the director does to a roster and to an event.

import { go, ownAddress } from "../../app/address.js";
import { report } from "../../app/jobs.js";
import { say, sayPlural } from "../../app/language.js";
import { ask, confirmThen } from "../../app/popups.js";
import { change, changeLeague, state } from "../../app/store.js";
import { forgetFormEdits } from "../../components/fields.js";
import { sentences } from "../../components/words.js";
import * as events from "../../server/events.js";
import { isFault } from "../../server/failures.js";
import { keepKey } from "../actions/directing.js";
import { act } from "../actions/showing.js";
import { linkTo, shown } from "../state.js";
import { eventLink, unfinishedTables } from "./model.js";

/** @import { GrownRoster, LeagueEvent, LoneEvent, NewEvent } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { Query } from "../../server/calls.js" */

const access = () => state.league.access;
let checkIns = Promise.resolve();

/**
 * Sends a request again if the director confirms that a name is another person's.
 * @type {<Answer>(send: (query: Query) => Promise<Answer>) => Promise<Answer | null>}
 */
async function askingAboutNamesakes(send) {
  try {
    return await send({});
  } catch (error) {
    if (!isFault(error, "namesake_unconfirmed")) throw error;
    const advice = sentences(...error.faults.slice(0, 10).map(({ message }) => message));
    const choices = { yes: say("Add another person"), "": say("Cancel") };
    const isNamesake = await ask(say("Two people with one name?"), advice, choices);
    return isNamesake ? send({ namesakes: "true" }) : null;
  }
}

/** @param {string} text */
export const asList = (text) => new Blob([text], { type: "text/plain; charset=utf-8" });

/** @param {object} player */
export const asOnePlayer = (player) =>
  new Blob([JSON.stringify({ players: [player] })], { type: "application/json" });

/** @type {(list: Blob, preview?: (roster: GrownRoster) => Child, event?: LeagueEvent) => unknown} With an event, they are checked in too. */
export const addPlayers = (list, preview, event) =>
  act(say("Adding…"), async (isStillHere) => {
    const roster = await askingAboutNamesakes(async (query) => {
      const planned =
        preview && (await events.addPlayers(access(), list, { ...query, preview: "true" }));
      const choices = { yes: say("Add them"), "": say("Cancel") };
      if (
        preview &&
        planned?.added.length &&
        !(await ask(say("Add these players?"), preview(planned), choices))
      )
        return null;
      return events.addPlayers(access(), list, query);
    });
    if (!roster) return "";
    if (isStillHere()) forgetFormEdits();
    const present = { players: roster.listed, status: "present" };
    if (event) await events.change(access(), event.id, "PATCH", "/players", present);
    const [count, known] = [roster.added.length, roster.listed.length - roster.added.length];
    return sentences(
      count > 0 &&
        sayPlural("{count} player is added.", "{count} players are added.", count, { count }),
      known > 0 &&
        sayPlural(
          "{count} was on the roster already.",
          "{count} were on the roster already.",
          known,
          { count: known },
        ),
      known > 0 && say("To add another person of the same name, give them another start number."),
    );
  });

/** @type {(send: (league: ReturnType<access>) => Promise<unknown>) => unknown} */
export const changeRoster = (send) =>
  act(say("Saving…"), () => send(access()).then(() => say("Saved.")));

/** @param {NewEvent} settings */
export const createEvent = (settings) =>
  act(say("Making the event…"), async (isStillHere) => {
    const link = eventLink(await events.create(access(), settings), "check-in");
    if (isStillHere()) go(link);
  });

/** @param {LoneEvent} settings */
export const createLoneEvent = (settings) =>
  act(say("Making the event…"), async (isStillHere) => {
    const made = await askingAboutNamesakes((query) => events.createAlone(settings, query));
    if (!made) return;
    const league = keepKey(made.name, { id: made.id, key: made.director_key });
    if (isStillHere())
      go(ownAddress("league", { ...league, view: "check-in", name: made.event.id }));
  });

/** @type {(event: LeagueEvent, method: string, path: string, body?: object, message?: string) => unknown} */
export const changeEvent = ({ id }, method, path, body, message = "") =>
  act(say("Saving…"), () => events.change(access(), id, method, path, body).then(() => message));

/** @param {LeagueEvent} event */
export const deleteEvent = ({ id }) =>
  act(say("Deleting…"), async (isStillHere) => {
    await events.change(access(), id, "DELETE", "");
    if (isStillHere()) go(linkTo("events"));
  });

/**
 * Players queue at the desk, so these changes wait for each other instead of blocking the page.
 * @type {(event: LeagueEvent, players: number[], fields: { status?: string, ranked?: boolean }) => void}
 */
export function checkIn({ id }, players, fields) {
  const league = access();
  async function send() {
    const event = await events.change(league, id, "PATCH", "/players", { players, ...fields });
    const page = shown();
    if (page?.event?.id === id && access().id === league.id)
      changeLeague({ page: { ...page, event } });
  }
  change({ failure: null });
  checkIns = checkIns.then(send).catch(report);
}

/** @type {(event: LeagueEvent, method: string) => unknown} */
export function seatRound(event, method) {
  const [number, count] = [event.rounds.length + 1, unfinishedTables(event)];
  const seat = () =>
    act(say("Seating…"), async (isStillHere) => {
      const request = { method, number, even_if_unfinished: count > 0 };
      await events.change(access(), event.id, "POST", "/rounds", request);
      if (isStillHere()) go(eventLink(event));
    });
  if (count === 0) return seat();
  const advice = sentences(
    sayPlural("{count} table hasn’t finished.", "{count} tables haven’t finished.", count, {
      count,
    }),
    method !== "fresh" && say("The seating will follow the standings as they are now."),
  );
  return confirmThen(say("Seat round {number} now?", { number }), advice, say("Seat it"), seat);
}
