// The menu, which offers every action except entering the next card or result.

import { say, sayIn } from "../../language.js";
import { button, el } from "../../views/dom.js";
import { callMisdeal } from "../actions/correcting.js";
import { openInEditor, saveLog } from "../actions/exporting.js";
import { changeRules, setStopped } from "../actions/matches.js";
import { setEntryMode } from "../actions/playing.js";
import { atTable, isBegun, isOver, lastIndex, pagesInPlay } from "../state/match.js";
import { resume } from "../state/persistence.js";
import { redo, state } from "../state/store.js";
import { keysView } from "./asks.js";
import { openPenalty } from "./director.js";
import { form, languageView } from "./fields.js";
import { openHand } from "./hand.js";
import { houseRules, rulesIn } from "./house-rules.js";
import { closePopups, closing, openPopup } from "./popup.js";
import { openScoreSheet } from "./scores.js";
import { openJoining, openLeaving, openSittingOut, openSubstitute } from "./seats.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Match } from "../state/match.js"
 */

const openRules = () =>
  openPopup(say("The rules of this match"), (match) => {
    const game = state.games.find((info) => info.game === match.rules.game);
    if (!game) return say("That needs a connection.");
    /** @param {FormData} values */
    function send(values) {
      closePopups();
      if (game) changeRules(rulesIn(game, values));
    }
    return form("rules", say("Apply to every hand"), send, houseRules(game, match.options));
  });

/** @param {Match} match */
function seatKeys(match) {
  const [index, { fixed_seats, players }] = [lastIndex(match), match.rules];
  const canSpareOne = !fixed_seats && atTable(match, index).length > Math.min(...players);
  const betweenHands = { disabled: isBegun(match.pages[index]) };
  return [
    button(sayIn("button: put in a substitute", "Substitute"), openSubstitute),
    canSpareOne && button(say("Sitting out"), () => openSittingOut(match, index), betweenHands),
    !fixed_seats && button(say("Someone joins"), openJoining, betweenHands),
    canSpareOne && button(say("Someone leaves"), openLeaving, betweenHands),
  ];
}

/** @param {Match} match */
function menu(match) {
  const [index, pageCount] = [lastIndex(match), pagesInPlay(match).length];
  const isUnderWay = !isOver(match);
  const hasBegun = isBegun(match.pages[index]);
  // A penalty given between hands is nearly always for the hand just played.
  const penaltyIndex = hasBegun ? index : Math.max(0, index - 1);
  const otherWay = match.way === "card" ? "result" : "card";
  /** @type {(title: string, ...keys: Child[]) => Child} */
  const group = (title, ...keys) => [el("h3", {}, title), keysView("few", keys)];
  return [
    group(
      say("The hands"),
      button(say("Score sheet"), openScoreSheet),
      hasBegun && isUnderWay && button(say("Correct this hand"), () => openHand(match, index)),
      pageCount > 0 && button(say("Penalty"), () => openPenalty(penaltyIndex)),
      isUnderWay &&
        index < pageCount &&
        button(
          say("Misdeal"),
          closing(() => callMisdeal(index)),
        ),
      isUnderWay &&
        button(
          // Translators: change to keeping score card by card, or by each hand's result.
          otherWay === "card" ? say("Keep by card") : say("Keep by result"),
          closing(() => setEntryMode(otherWay)),
        ),
      state.future.length > 0 && button(say("Redo"), closing(redo)),
    ),
    isUnderWay && group(sayIn("who is playing", "The table"), seatKeys(match)),
    group(
      say("The match"),
      button(
        say("Save the log"),
        closing(() => saveLog(match)),
      ),
      button(
        say("Editor and replay"),
        closing(() => openInEditor(match)),
      ),
      button(say("House rules"), openRules),
      isUnderWay &&
        button(
          say("End the match"),
          closing(() => setStopped(true)),
        ),
      button(say("Other matches"), () => resume(null)),
      // Hide the language switch while offline, as switching reloads the page.
      !state.trouble && languageView(),
    ),
  ];
}

export const openMenu = () => openPopup(say("Menu"), menu);
