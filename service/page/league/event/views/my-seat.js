// A player's own table, seat and place. Their device remembers who they are.

import { say } from "../../../app/language.js";
import { changeLeague, state } from "../../../app/store.js";
import { actions, button, el, hint, link, panel } from "../../../components/dom.js";
import { dropDown, field, withValue } from "../../../components/fields.js";
import { fillIn, named } from "../../../components/words.js";
import { known, remember } from "../../../storage/leagues.js";
import { shown } from "../../state.js";
import { clockView } from "../clock.js";
import { byName, eventLink, labelOf, playerOf, roundTitle } from "../model.js";

/** @import { EventPlayer } from "#api" */
/** @import { Child } from "../../../components/dom.js" */
/** @import { TimedEvent } from "../../../server/events.js" */

/** @param {number} player 0 forgets the choice. */
function choose(player) {
  remember(state.league.access.id, { player });
  changeLeague({ player });
}

/** @type {(event: TimedEvent, me: EventPlayer) => Child} */
function seatView(event, me) {
  const round = event.rounds.at(-1);
  const table = round?.tables.find(({ players }) => players.includes(me.id));
  const heading =
    round && el("p.progress", roundTitle(round.number), clockView(round.clock, event.skew));
  if (round?.byes.includes(me.id)) return [heading, el("p.my-table", say("You have a bye."))];
  if (!table) {
    const waiting =
      me.status === "present"
        ? say("You are checked in, and will be seated in the next round.")
        : say("You aren’t checked in.");
    return el("p", me.status === "withdrawn" ? say("You have withdrawn.") : waiting);
  }
  const place = { table: table.number, seat: table.players.indexOf(me.id) + 1 };
  const names = table.players.map((id) =>
    el("li", { class: id === me.id && "me" }, named(labelOf(event, id))),
  );
  const dealer = named(labelOf(event, table.players[table.players.length - 1]));
  return [
    heading,
    el("p.my-table", say("Table {table}, seat {seat}", place)),
    el("ol.seats", names),
    hint(
      table.status === "finished"
        ? say("Your table has finished.")
        : fillIn(say("{name} deals first."), { name: dealer }),
    ),
  ];
}

/** @type {(event: TimedEvent) => Child} */
export function mySeatView(event) {
  const me = playerOf(event, state.league.player ?? known(state.league.access.id)?.player ?? 0);
  const more =
    shown()?.view === "standings" && link(say("All tables and results"), eventLink(event));
  if (!me) {
    /** @type {[unknown, string][]} */
    const names = byName(event.players).map(({ id, label, team }) => [
      id,
      team ? `${label} · ${team}` : label,
    ]);
    const onchange = withValue((id) => choose(Number(id)));
    const list = dropDown({ value: "", onchange }, [["", say("Choose your name…")], ...names]);
    return panel("no-print", event.name, field(say("Find your table"), list), actions(more));
  }
  const rows = event.standings.standings;
  const { rank } = rows.find(({ player }) => player === me.label) ?? {};
  const count = rows.filter((row) => row.rank).length;
  return panel(
    "my-seat no-print",
    me.label,
    shown()?.view === "standings" && hint(named(event.name)),
    seatView(event, me),
    rank && el("p.place", say("You are in place {rank} of {count}.", { rank, count })),
    actions(
      more,
      button(say("I am someone else"), () => choose(0)),
    ),
  );
}
