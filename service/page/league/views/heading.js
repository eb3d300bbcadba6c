// The top of a league's pages: its name and rules, what needs doing first, and its tabs.

import { addressOf } from "../../app/address.js";
import { gameCalled, gameChoices } from "../../app/games.js";
import { HAS_LEAGUES, say } from "../../app/language.js";
import { confirmDiscard, unlessEdited } from "../../app/popups.js";
import { change, changeLeague, state } from "../../app/store.js";
import { item } from "../../components/banner.js";
import { copyable } from "../../components/copying.js";
import { actions, button, el, hint, link, panel, primary } from "../../components/dom.js";
import { dropDown, withValue } from "../../components/fields.js";
import { rulesInWords } from "../../components/house-rules.js";
import { joined, labelled, localTime, named, sentences } from "../../components/words.js";
import { known, remember } from "../../storage/leagues.js";
import { changeSettings, saveLinks } from "../actions/directing.js";
import { isBeingFixed } from "../actions/fixing.js";
import { keepUnsaved } from "../actions/unsaved.js";
import { EVENT_VIEWS } from "../event/model.js";
import { isDirector, isUnsaved, linkTo, UNSAVED } from "../state.js";

/** @import { Game } from "#api" */
/** @import { Page } from "../state.js" */

/** @type {Record<string, string>} */
const TABS = {
  standings: say("Standings"),
  matches: say("Matches"),
  events: say("Events"),
  roster: say("Roster"),
  tables: say("QR codes"),
  history: say("History"),
  settings: say("Settings"),
};

/** @type {Set<string | null>} Keys that the director has saved, in case storage is blocked. */
const savedKeys = new Set();

/** @param {string} name */
function linkReminder(name) {
  const { id, key } = state.league.access;
  if (savedKeys.has(key) || (known(id) && !known(id)?.mustKeep)) return null;
  const done = () => [savedKeys.add(key), remember(id, { mustKeep: false }), change()];
  const about = say(
    "It is your key to the league. There is no password and no email to get it back by. Anyone who has it can change everything, so don’t send it to the members.",
  );
  const aboutTheFile = say(
    "It has been downloaded as a file. Keep that file, because this browser may forget the key, and a bookmark of this page doesn’t have it.",
  );
  return panel(
    "keep",
    say("Keep this link"),
    [el("p", about), hint(aboutTheFile)],
    copyable(say("The director’s link"), addressOf("league", { id, key })),
    actions(
      button(say("Save it as a file"), () => saveLinks(name)),
      primary(say("I have kept it"), done),
    ),
  );
}

/** @param {Game | undefined} game */
function unsavedNotice(game) {
  function keep() {
    const start = () => keepUnsaved(`${game?.title} ${localTime()}`);
    const file = state.unsaved?.files.find(({ name }) => isBeingFixed(name));
    if (!file) return unlessEdited(start);
    const advice = labelled(named(file.name), say("Your fix to this file isn’t saved yet."));
    return confirmDiscard(el("p", advice), start);
  }
  const onchange = withValue((slug) => changeSettings({ game: slug }, ""));
  const choice = dropDown({ "aria-label": say("Game"), value: "", onchange }, gameChoices());
  const about = sentences(
    say("Only this tab has these files. Closing it discards them."),
    state.unstoredIds.includes(UNSAVED) &&
      say("So does reloading it, as the browser has no room for them."),
    !HAS_LEAGUES && say("This server keeps no leagues."),
  );
  const control = game ? HAS_LEAGUES && primary(say("Keep as a league"), keep) : choice;
  return el("section.panel.keep.brief", el("p", about), control);
}

/** @param {Page} page */
function tabsView({ view, league }) {
  const all = Object.keys(TABS).filter(
    (tab) => !(isUnsaved() && ["events", "roster", "tables", "history"].includes(tab)),
  );
  const group = Object.hasOwn(EVENT_VIEWS, view) ? "events" : view;
  const current = ["match", "fix", "versions"].includes(view) ? "matches" : group;
  const tabs = all.slice(0, isDirector() ? undefined : league.current_event ? 3 : 2).map((tab) =>
    link(TABS[tab], linkTo(tab === "standings" ? "" : tab), {
      "aria-current": tab === current && "page",
    }),
  );
  return el("nav.tabs", { "aria-label": say("The league") }, tabs);
}

/** @param {Page} page */
export function headingView(page) {
  const [{ name, options }, game] = [page.league, gameCalled(page.league.game)];
  const notAdded = state.league.notAdded.map((file) =>
    item("bad", named(file.name), el("p", file.reason)),
  );
  const hide = button(say("OK"), () => changeLeague({ notAdded: [] }));
  return [
    el("h2.title", isUnsaved() ? say("Unsaved league") : named(name)),
    game && hint(joined([game.title, ...rulesInWords(game, options)], " · ")),
    page.view !== "fix" && (isUnsaved() ? unsavedNotice(game) : isDirector() && linkReminder(name)),
    tabsView(page),
    state.league.isBehind &&
      el("p.caution", say("Cardref isn’t answering, so this may be out of date.")),
    notAdded.length > 0 && panel("findings", say("Not added"), el("ol", notAdded), actions(hide)),
  ];
}
