// Fetches what each of an event's views needs.

import { addressParts, sharedAddress } from "../../app/address.js";
import { state } from "../../app/store.js";
import * as events from "../../server/events.js";
import * as leagues from "../../server/leagues.js";
import { shownRound } from "./model.js";

/** @import { Access } from "../../server/leagues.js" */
/** @import { Page } from "../state.js" */

/** @type {(access: Access) => Promise<import("../views/qr-codes.js").Code>} */
async function membersCode(access) {
  const link = sharedAddress("league", { id: access.id });
  const known = state.league.page && "league" in state.league.page && state.league.page.membersCode;
  if (known && known.link === link) return known;
  return { name: null, players: [], link, ...(await leagues.qrCode(access, link)) };
}

/** @type {(access: Access, view: string, id: string) => Promise<Partial<Page>>} */
export async function fetchEventView(access, view, id) {
  const [event, { number, table }] = [await events.event(access, id), addressParts()];
  const round = shownRound(event);
  if (view === "projector" && access.key) return { event, membersCode: await membersCode(access) };
  if (view === "codes" && round) {
    const { tables } = await events.codes(access, event.id, round.number, sharedAddress("./"));
    return { event, tableCodes: tables, membersCode: await membersCode(access) };
  }
  if (view === "event-standings" && number) {
    const query = { event: event.id, round: number, teams: "true" };
    return { event, roundStandings: (await leagues.at(access, "/standings", { query })).json() };
  }
  const name = view === "desk" && round?.tables[Number(table) - 1]?.match;
  if (!name) return { event };
  const [sheet, verdict] = await Promise.all([
    leagues.record(access, name),
    leagues.match(access, name, { detail: "summary" }),
  ]);
  return { event, sheet, verdict, ...(await leagues.decisions(access, name)) };
}
