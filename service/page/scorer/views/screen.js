// Draws the whole screen, with the totals at the top and the keys in a fixed place at the bottom.

import { say, sayIn, sayPlural } from "../../language.js";
import { button, byId, el, panel } from "../../views/dom.js";
import { blockerOf } from "../live/position.js";
import { urgentFindings } from "../state/findings.js";
import { isOver, lastIndex, movesOf } from "../state/match.js";
import { state, undo, watch } from "../state/store.js";
import { alertView, statusView } from "./alerts.js";
import { contentOf } from "./content.js";
import { handName, handNumber } from "./hand-numbers.js";
import { savedView } from "./league.js";
import { openMenu } from "./menu.js";
import { gameTitle } from "./phrases.js";
import { drawPopup } from "./popup.js";
import { redraw } from "./redraw.js";
import { lastHandView, openScoreSheet, scoreSheet, totalsView } from "./scores.js";
import { setupView } from "./setup.js";
import { blockerView } from "./table.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
function title(match) {
  const { correcting, options } = match;
  if (correcting !== undefined)
    return say("Correcting hand {number}", { number: handNumber(match, correcting) });
  if (isOver(match)) return gameTitle(match);
  const [index, hands] = [lastIndex(match), Number(options["hands"])];
  const hand = hands
    ? say("Hand {number} of {hands}", { number: handNumber(match, index), hands })
    : handName(match, index);
  return `${gameTitle(match)} · ${hand}`;
}

/** @param {Match} match */
function matchView(match) {
  const [{ table, prompt, keys, tools }, blocker] = [contentOf(match), blockerOf(match)];
  const count = urgentFindings(state.standing).length;
  const isBetweenHands =
    !isOver(match) &&
    match.correcting === undefined &&
    movesOf(match.pages[lastIndex(match)]).length === 0;
  const pad = el(
    "main",
    { class: "pad" },
    el(
      "header",
      {},
      el("h1", {}, title(match), savedView(match)),
      count > 0 &&
        button(sayPlural("{count} finding", "{count} findings", count, { count }), openScoreSheet),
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
      blocker && blockerView(match, blocker),
      alertView(match),
      el("div", { "data-key": "table" }, table, isBetweenHands && lastHandView(match)),
    ),
    el("h2", { class: "prompt", "aria-live": "polite" }, prompt),
    el("div", { class: "keys", "data-key": `keys ${lastIndex(match)}` }, keys),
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
    // On a short screen, scroll a new alert or the current step into view.
    const urgent = document.querySelector(":is(.felt, #setup) [role=alert]:not(:empty)");
    const due = document.querySelector(".steps [aria-current]");
    const latest = `${urgent?.textContent} ${due?.getAttribute("data-key")}`;
    if (latest !== shown) (urgent ?? due)?.scrollIntoView({ block: "nearest" });
    shown = latest;
  });
}
