// The dialogs in which a director gives a penalty or awards scores.

import { say, sayIn } from "../../app/language.js";
import { closePopups } from "../../app/popups.js";
import { hint } from "../../components/dom.js";
import { form, input, radios, select, textOf, WHOLE_NUMBER } from "../../components/fields.js";
import { named } from "../../components/words.js";
import { award, penalise } from "../actions/correcting.js";
import { atTable, pagesInPlay } from "../state/match.js";
import { handName, openMatchPopup } from "./parts.js";

/** @param {number} index The hand that the penalty counts with, unless the user picks another. */
export const openPenalty = (index) =>
  openMatchPopup(say("A penalty"), (match) => {
    /** @param {FormData} values */
    function send(values) {
      const [player, reason] = [textOf(values, "player"), textOf(values, "reason")];
      closePopups();
      penalise(Number(values.get("place")), {
        player,
        points: -Number(values.get("points")),
        ...(reason && { reason }),
      });
    }
    return form(
      say("Save the penalty"),
      send,
      radios(
        sayIn("which player a penalty is for", "For"),
        "player",
        atTable(match, index).map((name) => [name, named(name)]),
      ),
      input(say("Points to take off"), { ...WHOLE_NUMBER, name: "points", required: true }),
      hint(say("A minus gives points instead. In a fixed pair, it counts for both.")),
      input(say("Reason, if you like"), { name: "reason", maxlength: 1000, autocomplete: "off" }),
      hint(
        say("Everyone who can see the scores can read the reason, including a league’s members."),
      ),
      select(
        sayIn("which hand a penalty is entered with", "It counts with"),
        "place",
        pagesInPlay(match).map((_, i) => [i, handName(match, i)]),
        index,
      ),
    );
  });

/** @param {number} index */
export const openAward = (index) =>
  openMatchPopup(say("Award scores"), (match) => {
    const names = atTable(match, index);
    /** @param {FormData} values */
    function send(values) {
      const scores = values
        .getAll("score")
        .flatMap((score, i) => (score === "" ? [] : [[names[i], Number(score)]]));
      closePopups();
      award(index, Object.fromEntries(scores));
    }
    return form(
      say("Award these scores"),
      send,
      hint(
        say(
          "These are the hand’s scores, whatever was played. A blank is a fixed partner’s score, or else 0.",
        ),
      ),
      names.map((name) => input(named(name), { ...WHOLE_NUMBER, name: "score" })),
    );
  });
