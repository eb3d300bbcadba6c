// The league page, where members read the standings and the director runs the league.

import { say } from "../app/language.js";
import { masthead } from "../app/screen.js";
import { state } from "../app/store.js";
import { actions, el, panel, primary } from "../components/dom.js";
import { addFiles, addPasted } from "./actions/adding.js";
import { restoreLeague } from "./actions/directing.js";
import { startFollowing } from "./actions/following.js";
import { show } from "./actions/showing.js";
import { shown } from "./state.js";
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
  ...{ standings: standingsView, matches: matchesView, match: matchView, fix: fixView },
  ...{ player: playerView, versions: versionsView, history: historyView },
  ...{ tables: qrCodesView, settings: settingsView },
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
  start: () => [addEventListener("paste", addPasted), startFollowing()],
  title: () =>
    shown()?.league.name ? `${shown()?.league.name} · Cardref` : say("Cardref: leagues"),
};
