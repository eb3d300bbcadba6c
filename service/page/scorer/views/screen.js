// The whole screen. The totals are at the top, and what is tapped stays still under the thumb.

import { button, byId, el, panel } from "../../views/dom.js";
import { counted } from "../../views/words.js";
import { holdup } from "../live/moment.js";
import { worthTelling } from "../state/findings.js";
import { isOver, lastPlace, movesOf } from "../state/match.js";
import { state, undo, watch } from "../state/store.js";
import { savedView } from "./league.js";
import { openMenu } from "./menu.js";
import { newsView, statusView } from "./news.js";
import { handName } from "./numbers.js";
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
  if (correcting !== undefined) return `Correcting ${handName(match, correcting).toLowerCase()}`;
  if (isOver(match)) return match.rules.name;
  const length = options["hands"] ? ` of ${options["hands"]}` : "";
  return `${match.rules.name} · ${handName(match, lastPlace(match))}${length}`;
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
      found > 0 && button(counted(found, "finding"), openScoreSheet),
    ),
    totalsView(match),
    statusView(match),
    el(
      "div",
      { class: "felt", tabindex: 0, role: "group", "aria-label": "The table" },
      held && holdupView(match, held),
      newsView(match),
      el("div", { "data-key": "table" }, table, isFresh && lastHandView(match)),
    ),
    el("h2", { class: "prompt", "aria-live": "polite" }, prompt),
    el("div", { class: "keys", "data-key": `keys ${lastPlace(match)}` }, keys),
    el(
      "footer",
      {},
      button("Undo", undo, { disabled: state.past.length === 0 }),
      tools,
      button("Menu", openMenu),
    ),
  );
  return el(
    "div",
    { class: "match", "data-key": match.id },
    pad,
    el("aside", {}, panel("", "The score sheet", scoreSheet(match))),
  );
}

export function mountScreen() {
  let shown = "";
  watch(() => {
    redraw(byId("scorer"), state.match ? matchView(state.match) : setupView());
    drawPopup();
    // On a short screen, what has just come up must not be out of sight.
    const [urgent, due] = [".felt [role=alert]", ".steps [aria-current]"].map((one) =>
      document.querySelector(one),
    );
    const latest = `${urgent?.textContent} ${due?.getAttribute("data-key")}`;
    if (latest !== shown) (urgent ?? due)?.scrollIntoView({ block: "nearest" });
    shown = latest;
  });
}
