// The screen of a match, with the totals at the top and the keys in a fixed place at the bottom.

import { say, sayIn, sayPlural } from "../../app/language.js";
import { closePopups } from "../../app/popups.js";
import { state, watch } from "../../app/store.js";
import { afterDraw, button, el, panel } from "../../components/dom.js";
import { blockerOf } from "../live/position.js";
import { isClosed, undoEntry } from "../state/editing.js";
import { urgentFindings } from "../state/findings.js";
import { lastIndex, lengthOf } from "../state/match.js";
import { alertView, statusView } from "./alerts.js";
import { overtakenView } from "./conflict.js";
import { screenContent, seemsOver } from "./content.js";
import { savedView } from "./league.js";
import { openMenu } from "./menu.js";
import { gameTitle, handNumber } from "./parts.js";
import { openScoreSheet, scorerSheet, sheetAndFindings, totalsView } from "./scores.js";
import { blockerView } from "./table.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
function title(match) {
  const { correcting } = match;
  if (correcting !== undefined)
    return say("Fixing hand {number}", { number: handNumber(match, correcting) });
  if (seemsOver(match)) return gameTitle(match);
  const [number, hands] = [handNumber(match, lastIndex(match)), lengthOf(match)];
  const hand = hands
    ? say("Hand {number} of {hands}", { number, hands })
    : say("Hand {number}", { number });
  return `${gameTitle(match)} · ${hand}`;
}

/** @param {Match} match */
export function padView(match) {
  const [{ table, prompt, keys, tools }, blocker] = [screenContent(match), blockerOf(match)];
  const { standing, past } = state.scorer;
  const count = urgentFindings(standing).length;
  const findings = sayPlural("{count} finding", "{count} findings", count, { count });
  const board = {
    tabindex: 0,
    role: "group",
    "aria-label": sayIn("where the cards lie", "The table"),
  };
  const pad = el(
    "main.pad",
    el(
      "header",
      el("h1", title(match), savedView(match)),
      count > 0 && button(findings, openScoreSheet),
    ),
    totalsView(match),
    statusView(match),
    el(
      "div.board",
      board,
      el(
        "div.notices",
        blocker && blockerView(match, blocker),
        overtakenView(match) ?? alertView(match),
      ),
      el("div.on-table", table ?? (match.pages.length > 1 && el("div.so-far", scorerSheet(match)))),
    ),
    el("h2.prompt", { "aria-live": "polite" }, prompt),
    el("div.keys", { key: lastIndex(match) }, keys),
    el(
      "footer",
      button(say("Undo"), undoEntry, { disabled: past.length === 0 || isClosed(match) }),
      tools,
      button(say("Menu"), openMenu),
    ),
  );
  return el(
    "div.match",
    { key: match.id },
    pad,
    el("aside", panel("", say("Score sheet"), sheetAndFindings(match))),
  );
}

export function watchScreen() {
  let [lastInView, lastPageCount] = ["", 0];
  // On a short screen, scroll the current step, the latest hand or a refusal into view.
  function scrollToLatest() {
    const node = document.querySelector(
      "#setup [role=alert]:not(:empty), .steps [aria-current], .so-far tfoot",
    );
    const latest = `${node?.firstChild?.textContent} ${state.message} ${lastPageCount}`;
    if (latest !== lastInView) node?.scrollIntoView({ block: "nearest" });
    lastInView = latest;
  }
  watch(
    () => [state.scorer, state.message],
    () => {
      const [count, before] = [state.scorer.match?.pages.length ?? 0, lastPageCount];
      lastPageCount = count;
      // A popup may be about a hand that was removed.
      if (count < before && state.visit.page === "score") closePopups();
      afterDraw(scrollToLatest);
    },
  );
}
