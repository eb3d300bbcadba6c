// The whole screen: the league's name and tabs, the view that is chosen, and any news.

import { say, sayIn } from "../../language.js";
import { addressOf, known, remember } from "../../state/leagues.js";
import { copyable } from "../../views/copying.js";
import { button, byId, download, el, fill, hint, panel } from "../../views/dom.js";
import { rulesInWords } from "../../views/house-rules.js";
import { joined, named, wovenSentences } from "../../views/words.js";
import { restoreLeague } from "../actions/directing.js";
import { show } from "../actions/showing.js";
import { change, drawWith, linkTo, membersLink, shown, state } from "../store.js";
import { historyView, versionsView } from "./history.js";
import { matchesView } from "./matches.js";
import { actions, item } from "./parts.js";
import { playerView } from "./player.js";
import { settingsView } from "./settings.js";
import { startView } from "./start.js";
import { tableView } from "./table.js";
import { tablesView } from "./tables.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Page } from "../store.js"
 */

/** @type {Record<string, (page: Page) => Child>} */
const VIEWS = {
  table: tableView,
  matches: matchesView,
  player: playerView,
  versions: versionsView,
  history: historyView,
  tables: tablesView,
  settings: settingsView,
};
const TABS = {
  table: sayIn("a tab, for the league table", "Table"),
  matches: say("Matches"),
  tables: say("QR codes"),
  history: say("History"),
  settings: say("Settings"),
};

/** @type {Set<string | null>} The keys that are said to be kept, if the browser won't note it. */
const kept = new Set();

/** @param {string} name */
function keepTheLink(name) {
  const { id, key } = state.door;
  if (kept.has(key) || (known(id) && !known(id)?.mustKeep)) return null;
  const link = addressOf("league", { id, key });
  const note = [
    name,
    [say("The director’s link. Keep it to yourself:"), link].join("\n"),
    [say("The members’ link:"), membersLink()].join("\n"),
  ].join("\n\n");
  // Translators: a file's name.
  const fileName = say("{league} links.txt", { league: name });
  function done() {
    kept.add(key);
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
    el("div", { class: "share" }, copyable(say("The director’s link"), link)),
    actions(
      button(say("Save it as a file"), () => download(new File([note, "\n"], fileName))),
      button(say("I have kept it"), done, { class: "primary" }),
    ),
  );
}

function drawHeading() {
  const page = shown();
  document.title = page ? `${page.league.name} · Cardref` : say("Cardref: leagues");
  if (!page) return fill(byId("heading"));
  const { name, role } = page.league;
  const game = page.games.find((one) => one.game === page.league.game);
  const tabs = Object.entries(TABS).slice(0, role === "director" ? undefined : 2);
  const notAdded = state.notAdded.map((one) =>
    item("bad", named(one.name), el("p", {}, one.reason)),
  );
  return fill(
    byId("heading"),
    el("h2", { class: "title" }, named(name)),
    game && hint(joined([game.title, ...rulesInWords(game, page.league.options)], " · ")),
    role === "director" && keepTheLink(name),
    el(
      "nav",
      { "aria-label": say("The league") },
      tabs.map(([view, words]) =>
        el(
          "a",
          {
            href: linkTo(view === "table" ? "" : view),
            "aria-current": view === page.view && "page",
          },
          words,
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
  const { page, door } = state;
  if (!page) return null;
  if ("league" in page) return VIEWS[page.view](page);
  if (page.view === "start") return startView(page.games);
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
    door.key?.startsWith("director") &&
      actions(button(say("Restore it"), restoreLeague, { class: "primary" })),
  );
}

function newsView() {
  const { trouble, said, isBehind } = state;
  const close = button(say("Close"), () => change({ trouble: null, said: "" }));
  if (trouble) {
    const words = el("span", {}, wovenSentences(el("b", {}, trouble.heading), trouble.advice));
    const retry = trouble.canRetry && button(say("Load again"), show);
    return el("p", { class: "bad" }, words, el("span", { class: "buttons" }, retry, close));
  }
  if (said) return el("p", { class: "good" }, el("span", {}, said), close);
  return (
    isBehind &&
    el("p", { class: "doubtful" }, say("Cardref isn’t answering, so this may be out of date."))
  );
}

export function mountScreen() {
  drawWith((before) => {
    /** @param {...keyof typeof state} parts */
    const differ = (...parts) => parts.some((part) => state[part] !== before[part]);
    if (differ("page", "notAdded")) drawHeading();
    if (differ("page", "showsAll")) {
      // Or else the page would be short for a moment, and lose the reader's place.
      byId("view").style.minHeight = `${byId("view").offsetHeight}px`;
      fill(byId("view"), view());
      setTimeout(() => byId("view").style.removeProperty("min-height"), 100);
    }
    if (differ("trouble", "said", "isBehind")) fill(byId("news"), newsView());
    byId("busy").hidden = !state.busy;
    byId("doing").textContent = state.busy;
  });
}
