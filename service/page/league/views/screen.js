// Draws the league page: its name and tabs, the chosen view, and any message.

import { say, sayIn } from "../../language.js";
import { addressOf, known, remember } from "../../state/leagues.js";
import { copyable } from "../../views/copying.js";
import { button, byId, el, fill, hint, panel } from "../../views/dom.js";
import { rulesInWords } from "../../views/house-rules.js";
import { joined, named, nodeSentences } from "../../views/words.js";
import { restoreLeague, saveLinks } from "../actions/directing.js";
import { show } from "../actions/showing.js";
import { change, drawWith, linkTo, shown, state } from "../store.js";
import { historyView, versionsView } from "./history.js";
import { matchesView } from "./matches.js";
import { actions, item } from "./parts.js";
import { playerView } from "./player.js";
import { qrCodesView } from "./qr-codes.js";
import { settingsView } from "./settings.js";
import { standingsView } from "./standings.js";
import { startView } from "./start.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Page } from "../store.js"
 */

/** @type {Record<string, (page: Page) => Child>} */
const VIEWS = {
  standings: standingsView,
  matches: matchesView,
  player: playerView,
  versions: versionsView,
  history: historyView,
  tables: qrCodesView,
  settings: settingsView,
};
const TABS = {
  standings: sayIn("a tab, for the league table", "Table"),
  matches: say("Matches"),
  tables: say("QR codes"),
  history: say("History"),
  settings: say("Settings"),
};

/** @type {Set<string | null>} Keys that the director has saved, in case storage is blocked. */
const savedKeys = new Set();

/** @param {string} name */
function linkReminder(name) {
  const { id, key } = state.access;
  if (savedKeys.has(key) || (known(id) && !known(id)?.mustKeep)) return null;
  const link = addressOf("league", { id, key });
  function done() {
    savedKeys.add(key);
    remember(id, { mustKeep: false });
    drawHeading();
  }
  return panel(
    "keep",
    say("Keep this link"),
    el(
      "p",
      {},
      say(
        "It is your key to the league. There is no password and no email to get it back by. Anyone who has it can change everything, so don’t send it to the members.",
      ),
    ),
    hint(
      say(
        "It has been downloaded as a file. Keep that file, because this browser may forget the key, and a bookmark of this page doesn’t have it.",
      ),
    ),
    el("div", { class: "share" }, copyable(say("The director’s link"), link)),
    actions(
      button(say("Save it as a file"), () => saveLinks(name)),
      button(say("I have kept it"), done, { class: "primary" }),
    ),
  );
}

function drawHeading() {
  const page = shown();
  document.title = page ? `${page.league.name} · Cardref` : say("Cardref: leagues");
  if (!page) return fill(byId("heading"));
  const { name, role } = page.league;
  const game = page.games.find((entry) => entry.game === page.league.game);
  const tabs = Object.entries(TABS).slice(0, role === "director" ? undefined : 2);
  const notAdded = state.notAdded.map((file) =>
    item("bad", named(file.name), el("p", {}, file.reason)),
  );
  return fill(
    byId("heading"),
    el("h2", { class: "title" }, named(name)),
    game && hint(joined([game.title, ...rulesInWords(game, page.league.options)], " · ")),
    role === "director" && linkReminder(name),
    el(
      "nav",
      { "aria-label": say("The league") },
      tabs.map(([view, label]) =>
        el(
          "a",
          {
            href: linkTo(view === "standings" ? "" : view),
            "aria-current": view === page.view && "page",
          },
          label,
        ),
      ),
    ),
    notAdded.length > 0 &&
      panel(
        "findings",
        say("Not added"),
        el("ol", {}, notAdded),
        actions(button(say("OK"), () => change({ notAdded: [] }))),
      ),
  );
}

function view() {
  const { page, access } = state;
  if (!page) return null;
  if ("league" in page) return VIEWS[page.view](page);
  if (page.view === "start") return startView(page.games);
  if (page.view === "replaced") {
    const advice = el("p", {}, say("Ask the league’s director for the new one."));
    return panel("", say("This link has been replaced"), advice);
  }
  if (page.view === "none") {
    return panel(
      "",
      say("There is no such league"),
      el("p", {}, say("Check that you have the whole link.")),
    );
  }
  return panel(
    "",
    say("This league was deleted"),
    el("p", {}, say("For 30 days after that, its director can restore it.")),
    access.key?.startsWith("director") &&
      actions(button(say("Restore it"), restoreLeague, { class: "primary" })),
  );
}

function newsView() {
  const { failure, outcome, isBehind } = state;
  const close = button(say("Close"), () => change({ failure: null, outcome: "" }));
  if (failure) {
    const message = el("span", {}, nodeSentences(el("b", {}, failure.heading), failure.advice));
    const retry = failure.canRetry && button(say("Load again"), show);
    return el("p", { class: "bad" }, message, el("span", { class: "buttons" }, retry, close));
  }
  if (outcome) return el("p", { class: "good" }, el("span", {}, outcome), close);
  return (
    isBehind &&
    el("p", { class: "doubtful" }, say("Cardref isn’t answering, so this may be out of date."))
  );
}

export function mountScreen() {
  drawWith((before) => {
    /** @param {...keyof typeof state} parts */
    const hasChanged = (...parts) => parts.some((part) => state[part] !== before[part]);
    if (hasChanged("page", "notAdded")) drawHeading();
    if (hasChanged("page", "showsAll")) {
      // Hold the height during the redraw, or the page would shrink and lose its scroll position.
      byId("view").style.minHeight = `${byId("view").offsetHeight}px`;
      fill(byId("view"), view());
      setTimeout(() => byId("view").style.removeProperty("min-height"), 100);
    }
    if (hasChanged("failure", "outcome", "isBehind")) fill(byId("news"), newsView());
    byId("busy").hidden = !state.busy;
    byId("doing").textContent = state.busy;
  });
}
