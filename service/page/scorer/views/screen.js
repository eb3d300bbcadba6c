// The whole screen. The totals are at the top, and what is tapped stays still under the thumb.

import { say, sayIn, sayPlural } from "../../language.js";
import { button, byId, el, panel } from "../../views/dom.js";
import { holdup } from "../live/moment.js";
import { worthTelling } from "../state/findings.js";
import { isOver, lastPlace, movesOf } from "../state/match.js";
import { state, undo, watch } from "../state/store.js";
import { savedView } from "./league.js";
import { openMenu } from "./menu.js";
import { newsView, statusView } from "./news.js";
import { handName, handNumber } from "./numbers.js";
import { gameTitle } from "./phrases.js";
import { drawPopup } from "./popup.js";
import { redraw } from "./redraw.js";
import { sceneOf } from "./scene.js";
import { lastHandView, openScoreSheet, scoreSheet, totalsView } from "./scores.js";
import { setupView } from "./setup.js";
import { holdupView } from "./table.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
function title(match) {
  const { correcting, options } = match;
  if (correcting !== undefined)
    return say("Correcting hand {number}", { number: handNumber(match, correcting) });
  if (isOver(match)) return gameTitle(match);
  const [place, hands] = [lastPlace(match), Number(options["hands"])];
  const hand = hands
    ? say("Hand {number} of {hands}", { number: handNumber(match, place), hands })
    : handName(match, place);
  return `${gameTitle(match)} · ${hand}`;
}

/** @param {Match} match */
function matchView(match) {
  const [{ table, prompt, keys, tools }, held] = [sceneOf(match), holdup(match)];
  const found = worthTelling(state.standing).length;
  const isFresh =
    !isOver(match) &&
    match.correcting === undefined &&
    movesOf(match.pages[lastPlace(match)]).length === 0;
  const pad = el(
    "main",
    { class: "pad" },
    el(
      "header",
      {},
      el("h1", {}, title(match), savedView(match)),
      found > 0 &&
        button(
          sayPlural("{count} finding", "{count} findings", found, { count: found }),
          openScoreSheet,
        ),
    ),
    totalsView(match),
    statusView(match),
    el(
      "div",
      {
        class: "felt",
        tabindex: 0,
        role: "group",
        "aria-label": sayIn("where the cards lie", "The table"),
      },
      held && holdupView(match, held),
      newsView(match),
      el("div", { "data-key": "table" }, table, isFresh && lastHandView(match)),
    ),
    el("h2", { class: "prompt", "aria-live": "polite" }, prompt),
    el("div", { class: "keys", "data-key": `keys ${lastPlace(match)}` }, keys),
    el(
      "footer",
      {},
      button(say("Undo"), undo, { disabled: state.past.length === 0 }),
      tools,
      button(say("Menu"), openMenu),
    ),
  );
  return el(
    "div",
    { class: "match", "data-key": match.id },
    pad,
    el("aside", {}, panel("", say("The score sheet"), scoreSheet(match))),
  );
}

export function mountScreen() {
  let shown = "";
  watch(() => {
    redraw(byId("scorer"), state.match ? matchView(state.match) : setupView());
    drawPopup();
    // On a short screen, what has just come up must not be out of sight.
    const urgent = document.querySelector(":is(.felt, #setup) [role=alert]:not(:empty)");
    const due = document.querySelector(".steps [aria-current]");
    const latest = `${urgent?.textContent} ${due?.getAttribute("data-key")}`;
    if (latest !== shown) (urgent ?? due)?.scrollIntoView({ block: "nearest" });
    shown = latest;
  });
}
