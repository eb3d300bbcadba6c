// The menu, which offers every action except entering the next card or result.

import { go, ownAddress } from "../../app/address.js";
import { gameCalled } from "../../app/games.js";
import { say, sayIn } from "../../app/language.js";
import { languageSwitch } from "../../app/language-switch.js";
import { closePopups, closingButton } from "../../app/popups.js";
import { state } from "../../app/store.js";
import { button, el } from "../../components/dom.js";
import { form } from "../../components/fields.js";
import { houseRuleFields } from "../../components/house-rule-fields.js";
import { rulesIn } from "../../components/house-rules.js";
import { callMisdeal } from "../actions/correcting.js";
import { endMatch } from "../actions/ending.js";
import { openInEditor, saveLog } from "../actions/exporting.js";
import { changeRules } from "../actions/matches.js";
import { setEntryMode } from "../actions/playing.js";
import { redoEntry } from "../state/editing.js";
import { atTable, isBegun, lastIndex, pagesInPlay } from "../state/match.js";
import { resume } from "../state/persistence.js";
import { hasTableKey, uploadOf } from "../state/uploads.js";
import { keysView } from "./asks.js";
import { seemsOver } from "./content.js";
import { openPenalty } from "./director.js";
import { openHand } from "./hand.js";
import { openMatchPopup } from "./parts.js";
import { openScoreSheet } from "./scores.js";
import { openJoining, openLeaving, openRenaming, openSittingOut, openSubstitute } from "./seats.js";

/** @import { Child } from "../../components/dom.js" */
/** @import { Match } from "../state/match.js" */

const openRules = () =>
  openMatchPopup(say("The rules of this match"), (match) => {
    const game = gameCalled(match.rules.game);
    if (!game) return say("That needs a connection.");
    /** @param {FormData} values */
    const send = (values) => [closePopups(), changeRules(game, rulesIn(game, values))];
    return form(say("Apply to every hand"), send, houseRuleFields(game, match.options));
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
  const isUnderWay = !seemsOver(match);
  const hasBegun = isBegun(match.pages[index]);
  // A penalty given between hands is nearly always for the hand just played.
  const penaltyIndex = hasBegun ? index : Math.max(0, index - 1);
  const otherWay = match.way === "card" ? "result" : "card";
  /** @type {(title: string, ...keys: Child[]) => Child} */
  const group = (title, ...keys) => [el("h3", title), keysView("few", keys)];
  return [
    group(
      say("The hands"),
      button(say("Score sheet"), openScoreSheet),
      hasBegun && isUnderWay && button(say("Fix this hand"), () => openHand(match, index)),
      pageCount > 0 && button(say("Penalty"), () => openPenalty(penaltyIndex)),
      isUnderWay && index < pageCount && closingButton(say("Misdeal"), () => callMisdeal(index)),
      isUnderWay &&
        closingButton(
          // Translators: change to keeping score card by card, or by each hand's result.
          otherWay === "card" ? say("Keep by card") : say("Keep by result"),
          () => setEntryMode(otherWay),
        ),
      state.scorer.future.length > 0 && closingButton(say("Redo"), redoEntry),
    ),
    group(say("The players"), isUnderWay && seatKeys(match), button(say("Rename"), openRenaming)),
    group(
      say("The match"),
      closingButton(say("Save the log"), () => saveLog(match)),
      uploadOf(match.id)?.name &&
        !match.league?.isConfirmed &&
        button(say("Photograph a paper sheet"), () => go(ownAddress("paper", { table: match.id }))),
      closingButton(say("Editor and replay"), () => openInEditor(match)),
      !hasTableKey(match.id) && button(say("House rules"), openRules),
      isUnderWay && closingButton(say("End the match"), () => endMatch(match)),
      button(say("Other matches"), () => resume(null)),
      // Hide the language switch while offline, as switching reloads the page.
      !state.scorer.trouble && languageSwitch(),
    ),
  ];
}

export const openMenu = () => openMatchPopup(say("Menu"), menu);
