// The routes of a league's roster and events, with the types of their answers.

import { call } from "./calls.js";
import { at } from "./leagues.js";

/** @import { Calendar, GrownRoster, LeagueEvent, LoneEvent, MadeEvent, MemberChange, NewEvent, Roster, RoundCodes } from "#api" */
/** @import { Query } from "./calls.js" */
/** @import { Access } from "./leagues.js" */

/** @typedef {LeagueEvent & { skew: number }} TimedEvent `skew` is how many milliseconds the server's clock is ahead. */

const JSON_TYPE = { "Content-Type": "application/json" };
const SEATING_SECONDS = 120;
const LEAST_SKEW_MS = 1500; // the Date header has only whole seconds

/** @type {(method: string, body?: object) => import("./calls.js").Request} */
const sending = (method, body) => ({ method, body: JSON.stringify(body), headers: JSON_TYPE });

/** @type {(answer: Awaited<ReturnType<call>>) => TimedEvent} */
function timed(answer) {
  const skew = Date.parse(answer.headers.get("Date") ?? "") + 500 - Date.now();
  return { ...answer.json(), skew: Math.abs(skew) > LEAST_SKEW_MS ? skew : 0 };
}

/** @type {(access: Access) => Promise<Roster>} */
export const roster = async (access) => (await at(access, "/roster")).json();

/** @type {(access: Access, list: Blob, query: Query) => Promise<GrownRoster>} */
export async function addPlayers(access, list, query) {
  const headers = { "Content-Type": list instanceof File ? "application/octet-stream" : list.type };
  return (await at(access, "/roster", { body: list, headers, query })).json();
}

/** @type {(access: Access, id: number, change: MemberChange) => Promise<unknown>} */
export const changePlayer = (access, id, change) =>
  at(access, `/roster/${id}`, sending("PATCH", change));

/** @type {(access: Access, id: number) => Promise<unknown>} */
export const removePlayer = (access, id) => at(access, `/roster/${id}`, { method: "DELETE" });

/** @type {(access: Access) => Promise<Calendar>} */
export const calendar = async (access) => (await at(access, "/calendar")).json();

/** @type {(settings: LoneEvent, query: Query) => Promise<MadeEvent>} */
export const createAlone = async (settings, query) =>
  (await call("v1/events", { ...sending("POST", settings), query })).json();

/** @type {(access: Access, settings: NewEvent) => Promise<LeagueEvent>} */
export const create = async (access, settings) =>
  (await at(access, "/events", sending("POST", settings))).json();

/** @type {(access: Access, id: string | number) => Promise<TimedEvent>} */
export const event = async (access, id) => timed(await at(access, `/events/${Number(id) || 0}`));

/** @type {(access: Access, id: number, method: string, path: string, body?: object) => Promise<TimedEvent>} */
export const change = async (access, id, method, path, body) =>
  timed(
    await at(access, `/events/${id}${path}`, {
      ...sending(method, body),
      seconds: SEATING_SECONDS,
    }),
  );

/** @type {(access: Access, id: number, round: number, address: string) => Promise<RoundCodes>} */
export const codes = async (access, id, round, address) =>
  (await at(access, `/events/${id}/rounds/${round}/codes`, sending("POST", { address }))).json();
