// The list of a league's events, and the forms that make or change one.

import { gameCalled } from "../../../app/games.js";
import { say, sayIn } from "../../../app/language.js";
import { actions, el, hint, link, panel } from "../../../components/dom.js";
import {
  field,
  form,
  input,
  select,
  textOf,
  tickBox,
  WHOLE_NUMBER,
} from "../../../components/fields.js";
import { houseRuleFields } from "../../../components/house-rule-fields.js";
import { addedPlayers, rulesIn } from "../../../components/house-rules.js";
import { longDay, named, today } from "../../../components/words.js";
import { rankingField } from "../../rankings.js";
import { isDirector } from "../../state.js";
import { truncated } from "../../views/parts.js";
import { gameList } from "../../views/settings.js";
import { askingButton } from "../../views/upkeep.js";
import { changeEvent, createEvent, createLoneEvent, deleteEvent } from "../actions.js";
import { eventLink } from "../model.js";
import { framed } from "./frame.js";
import { listField } from "./roster.js";

/** @import { EventChange, Game, ListedEvent } from "#api" */
/** @import { Child } from "../../../components/dom.js" */
/** @import { Rules } from "../../../components/house-rules.js" */
/** @import { Page } from "../../state.js" */

const NUMBERS = ["planned_rounds", "minutes", "table_size", "bye_total", "bye_place_points"];
const LENGTHS = ["hands", "hands_each"];

/** @type {(game: Game | undefined, event: Partial<ListedEvent>, leagueRules: Rules) => Child} */
function eventFields(game, event, leagueRules) {
  /** @type {(label: string, name: keyof ListedEvent, more: object, about?: string) => Child} */
  const number = (label, name, more, about) =>
    input(label, { ...WHOLE_NUMBER, name, defaultValue: event[name] ?? "", ...more }, about);
  const [stated, name] = [
    /** @type {Rules} */ (event.options ?? {}),
    { name: "name", required: true },
  ];
  const hands = { ...WHOLE_NUMBER, name: "option hands_each", min: 1 };
  const others = Object.entries(game?.options ?? {}).filter(([rule]) => !LENGTHS.includes(rule));
  const counts = game ? [...game.players, ...Object.values(addedPlayers(game))] : [];
  /** @type {[unknown, Child][]} */
  const sizes = counts.map((size) => [size, size]);
  return [
    input(say("Name of the event"), { ...name, defaultValue: event.name, maxlength: 120 }),
    input(say("Date"), {
      type: "date",
      name: "date",
      required: true,
      defaultValue: event.date ?? today(),
    }),
    number(say("Number of rounds"), "planned_rounds", { min: 1, max: 30, placeholder: 3 }),
    game?.options["hands_each"] &&
      input(
        game.options["hands_each"].label,
        {
          ...hands,
          defaultValue: stated["hands_each"] ?? stated["hands"] ?? "",
          placeholder: leagueRules["hands_each"] ?? leagueRules["hands"] ?? 8,
        },
        say("In each round. At a larger table the dealer sits out, so it plays more hands."),
      ),
    number(
      say("Minutes for a round"),
      "minutes",
      { min: 1, max: 1440 },
      say("Leave it empty for no clock."),
    ),
    rankingField(event.rank_by ?? "total"),
    el(
      "details",
      el("summary", say("Tables, byes and house rules")),
      sizes.length > 1 &&
        select(
          say("Players at a table"),
          "table_size",
          [["", say("Whatever fits")], ...sizes],
          event.table_size,
        ),
      number(say("Score for a bye"), "bye_total", { placeholder: 0 }),
      number(
        say("Place points for a bye"),
        "bye_place_points",
        {},
        say("Leave it empty for the average at a table."),
      ),
      tickBox(say("A bye counts as a win"), { name: "bye_wins", defaultChecked: event.bye_wins }),
      game &&
        houseRuleFields({ ...game, options: Object.fromEntries(others) }, stated, leagueRules),
    ),
  ];
}

/** @type {(game: Game | undefined, values: FormData) => EventChange & { name: string }} */
const settingsIn = (game, values) => ({
  ...Object.fromEntries(NUMBERS.map((name) => [name, textOf(values, name) || null])),
  ...{ name: textOf(values, "name"), date: textOf(values, "date") },
  ...{ rank_by: textOf(values, "rank_by"), bye_wins: values.has("bye_wins") },
  options: game ? rulesIn(game, values) : {},
});

/** @param {Game | undefined} game The game that has been chosen so far. */
export function loneEventForm(game) {
  /** @param {FormData} values */
  const send = (values) =>
    createLoneEvent({
      ...settingsIn(game, values),
      ...{ game: textOf(values, "game"), players: textOf(values, "players") || null },
    });
  const fields = eventFields(game, { rank_by: "place_points,total" }, {});
  return form(
    say("Make the event"),
    send,
    field(say("Game"), gameList(game)),
    fields,
    listField(false),
  );
}

/** @param {ListedEvent} event */
function listedView(event) {
  const { seated_rounds: seated, planned_rounds: planned } = event;
  const progress =
    seated > 0 && ` · ${sayIn("of an event", "Round {seated} of {planned}", { seated, planned })}`;
  const start = isDirector() && seated === 0 ? "check-in" : "event";
  return el(
    "li.finding.notice",
    link(named(event.name), eventLink(event, start)),
    hint(longDay(event.date), progress),
  );
}

/** @param {Page} page */
export function eventsView({ league, events = [] }) {
  // A club's evenings are usually alike, so a new event starts with the settings of the last.
  const [game, last] = [
    gameCalled(league.game),
    { ...events[0], rank_by: events[0]?.rank_by ?? league.rank_by },
  ];
  const fields = eventFields(game, { ...last, date: today() }, league.options);
  const about = hint(
    say("An evening or a tournament, with check-in, seating and its own standings."),
  );
  const make = form(
    say("Make the event"),
    (values) => createEvent(settingsIn(game, values)),
    fields,
  );
  const list = truncated(events, (visible) => el("ol", visible.map(listedView)));
  return [
    (events.length > 0 || !isDirector()) && panel("findings", say("Events"), list),
    isDirector() && panel("", say("A new event"), about, make),
  ];
}

export const eventSettingsView = framed((event, { league }) => {
  const game = gameCalled(league.game);
  /** @param {FormData} values */
  const send = (values) => changeEvent(event, "PATCH", "", settingsIn(game, values), say("Saved."));
  const fields = eventFields(
    game,
    { ...event, rank_by: event.rank_by ?? league.rank_by },
    league.options,
  );
  const about = say("Rounds that are already seated keep their house rules and their clocks.");
  const advice = say("This works only while none of its tables has begun.");
  const remove = askingButton(say("Delete the event"), say("Delete the event?"), advice, () =>
    deleteEvent(event),
  );
  return panel(
    "",
    say("Edit the event"),
    hint(about),
    form(say("Save"), send, fields),
    actions(remove),
  );
});
