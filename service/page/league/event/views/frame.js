// What is above each of an event's views: its name, and its own tabs.

import { say, sayIn } from "../../../app/language.js";
import { el, link } from "../../../components/dom.js";
import { longDay, named } from "../../../components/words.js";
import { isDirector } from "../../state.js";
import { EVENT_VIEWS, eventLink, roundTitle } from "../model.js";

/** @import { Child } from "../../../components/dom.js" */
/** @import { TimedEvent } from "../../../server/events.js" */
/** @import { Page } from "../../state.js" */

/** @type {[keyof typeof EVENT_VIEWS, string][]} */
const TABS = [
  ["check-in", say("Check-in")],
  ["event", sayIn("of an event", "Rounds")],
  ["event-standings", sayIn("an event’s standings", "Results")],
  ["prizes", say("Prize list")],
  ["projector", say("Projector")],
  ["event-settings", say("Edit the event")],
];

/** @type {(draw: (event: TimedEvent, page: Page) => Child) => (page: Page) => Child} */
export const framed = (draw) => (page) => {
  const { event, view } = page;
  if (!event) return null;
  const current = ["codes", "desk"].includes(view) ? "event" : view;
  const tabs = TABS.filter(([tab]) => isDirector() || !EVENT_VIEWS[tab]).map(([tab, label]) =>
    link(label, eventLink(event, tab), { "aria-current": tab === current && "page" }),
  );
  return [
    el("h3.event-title", named(event.name), " ", el("small", longDay(event.date))),
    el("nav.pills", { "aria-label": say("The event") }, tabs),
    draw(event, page),
  ];
};

/** @type {(event: TimedEvent, view: string, chosen: number | undefined, first?: string) => Child} */
export function roundLinks(event, view, chosen, first) {
  /** @type {(label: string, number?: number) => Child} */
  const choice = (label, number) =>
    link(label, eventLink(event, view, number), { "aria-current": number === chosen && "page" });
  const links = event.rounds.map(({ number }) => choice(roundTitle(number), number));
  return (
    event.rounds.length > 1 &&
    el("nav.pills", { "aria-label": say("Choose a round") }, first && choice(first), links)
  );
}
