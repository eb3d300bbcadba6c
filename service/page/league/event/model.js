// Looks things up in an event, as the service has described it.

import { addressParts, ownAddress } from "../../app/address.js";
import { say, sayIn } from "../../app/language.js";
import { state } from "../../app/store.js";

/** @import { EventPlayer, EventRound, LeagueEvent } from "#api" */

/** The views of one event, with whether they are only for the director. */
export const EVENT_VIEWS = {
  ...{ event: false, "event-standings": false, prizes: false, projector: false },
  ...{ "check-in": true, codes: true, desk: true, "event-settings": true },
};

/** @type {Record<string, string>} */
export const STATUSES = {
  missing: sayIn("a table’s result", "Missing"),
  playing: sayIn("a table’s result", "Playing"),
  unsettled: sayIn("a heading over warnings", "Needs attention"),
  finished: sayIn("a table’s result", "Finished"),
};

/** @param {number} number */
export const roundTitle = (number) => sayIn("of an event", "Round {number}", { number });

/** @param {number} number */
export const tableTitle = (number) => say("Table {number}", { number });

/** @type {(event: { id: number }, view?: string, round?: number, table?: number) => string} */
export const eventLink = ({ id }, view = "event", round, table) =>
  ownAddress("league", { id: state.league.access.id, view, name: id, number: round, table });

/** @type {(event: LeagueEvent) => EventRound | undefined} The round in the address, or the latest. */
export const shownRound = ({ rounds }) =>
  rounds[Number(addressParts()["number"]) - 1] ?? rounds.at(-1);

/** @type {WeakMap<LeagueEvent, Map<number, EventPlayer>>} */
const indexes = new WeakMap();

/** @type {(event: LeagueEvent, id: number) => EventPlayer | undefined} */
export function playerOf(event, id) {
  if (!indexes.has(event)) indexes.set(event, new Map(event.players.map((one) => [one.id, one])));
  return indexes.get(event)?.get(id);
}

/** @type {(event: LeagueEvent, id: number) => string} */
export const labelOf = (event, id) => playerOf(event, id)?.label ?? "";

/** @type {<Player extends { label: string }>(players: Player[]) => Player[]} */
export const byName = (players) => [...players].sort((a, b) => a.label.localeCompare(b.label));

/** @param {EventRound} round */
export const playersIn = ({ tables, byes }) => [
  ...tables.flatMap(({ players }) => players),
  ...byes,
];

/** @param {LeagueEvent} event */
export const unfinishedTables = ({ rounds }) =>
  rounds.flatMap(({ tables }) => tables).filter(({ status }) => status !== "finished").length;
