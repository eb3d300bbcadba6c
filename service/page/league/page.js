// The league page, where members read the standings and the director runs the league.

import { say } from "../app/language.js";
import { masthead } from "../app/screen.js";
import { state } from "../app/store.js";
import { actions, el, panel, primary } from "../components/dom.js";
import { addFiles, addPasted } from "./actions/adding.js";
import { restoreLeague } from "./actions/directing.js";
import { startFollowing } from "./actions/following.js";
import { show } from "./actions/showing.js";
import { startTicking } from "./event/clock.js";
import { deskView } from "./event/desk/view.js";
import { checkInView } from "./event/views/check-in.js";
import { codesView } from "./event/views/codes.js";
import { mySeatView } from "./event/views/my-seat.js";
import { projectorView } from "./event/views/projector.js";
import { eventStandingsView, prizesView } from "./event/views/results.js";
import { rosterView } from "./event/views/roster.js";
import { roundsView } from "./event/views/round.js";
import { eventSettingsView, eventsView } from "./event/views/settings.js";
import { isDirector, shown } from "./state.js";
import { headingView } from "./views/heading.js";
import { historyView } from "./views/history.js";
import { fixView, matchView } from "./views/match.js";
import { matchesView } from "./views/matches.js";
import { playerView } from "./views/player.js";
import { qrCodesView } from "./views/qr-codes.js";
import { settingsView } from "./views/settings.js";
import { standingsView } from "./views/standings.js";
import { startView } from "./views/start.js";
import { versionsView } from "./views/versions.js";

/** @import { AppPage } from "../app/screen.js" */
/** @import { Child } from "../components/dom.js" */
/** @import { Page } from "./state.js" */

/** @type {Record<string, (page: Page) => Child>} */
const VIEWS = {
  standings: (page) => [page.event && !isDirector() && mySeatView(page.event), standingsView(page)],
  ...{ matches: matchesView, match: matchView, fix: fixView },
  ...{ player: playerView, versions: versionsView, history: historyView },
  ...{ tables: qrCodesView, settings: settingsView, roster: rosterView, events: eventsView },
  ...{ event: roundsView, "check-in": checkInView, codes: codesView, desk: deskView },
  ...{ "event-standings": eventStandingsView, prizes: prizesView },
  "event-settings": eventSettingsView,
};

function closedView() {
  const { page, access } = state.league;
  if (page?.view === "start") return startView();
  if (page?.view === "replaced")
    return panel(
      "",
      say("This link has been replaced"),
      el("p", say("Ask the league’s director for the new one.")),
    );
  if (page?.view === "none")
    return panel(
      "",
      say("There is no such league"),
      el("p", say("Check that you have the whole link.")),
    );
  const advice = el("p", say("For 30 days after that, its director can restore it."));
  const restore = access.key?.startsWith("director") && primary(say("Restore it"), restoreLeague);
  return page && panel("", say("This league was deleted"), advice, actions(restore));
}

function view() {
  const page = shown();
  if (page?.view === "projector") return projectorView(page);
  const key = page && `${page.view} ${page.name}`;
  return [
    masthead(),
    el(
      "main.season",
      { class: page?.view === "fix" && "wide" },
      el("div", { id: "heading" }, page && headingView(page)),
      el("div", { id: "view", key }, page ? VIEWS[page.view](page) : closedView()),
    ),
  ];
}

/** @type {AppPage} */
export const leaguePage = {
  ...{ enter: show, view, onFiles: addFiles },
  start: () => [addEventListener("paste", addPasted), startFollowing(), startTicking()],
  title: () =>
    shown()?.league.name ? `${shown()?.league.name} · Cardref` : say("Cardref: leagues"),
};
