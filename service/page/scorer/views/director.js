// A penalty, and scores by decision.

import { say, sayIn } from "../../language.js";
import { hint } from "../../views/dom.js";
import { named } from "../../views/words.js";
import { award, penalise } from "../actions/correcting.js";
import { atTable, pagesInPlay } from "../state/match.js";
import { form, input, radios, select, WHOLE_NUMBER } from "./fields.js";
import { handName } from "./numbers.js";
import { closePopups, openPopup } from "./popup.js";

/** @param {number} place The hand that it counts with, unless another is chosen. */
export const openPenalty = (place) =>
  openPopup(say("A penalty"), (match) => {
    /** @param {FormData} values */
    function send(values) {
      const [player, reason] = [String(values.get("player")), String(values.get("reason")).trim()];
      closePopups();
      penalise(Number(values.get("place")), {
        player,
        points: -Number(values.get("points")),
        ...(reason && { reason }),
      });
    }
    return form(
      "penalty",
      say("Save the penalty"),
      send,
      radios(
        sayIn("which player a penalty is for", "For"),
        "player",
        atTable(match, place).map((name) => [name, named(name)]),
      ),
      input(say("Points to take off"), { ...WHOLE_NUMBER, name: "points", required: true }),
      hint(say("A minus gives points instead. In a fixed pair, it counts for both.")),
      input(say("Reason, if you like"), { name: "reason", maxlength: 1000, autocomplete: "off" }),
      select(
        sayIn("which hand a penalty is entered with", "It counts with"),
        "place",
        pagesInPlay(match).map((_, at) => [at, handName(match, at)]),
        place,
      ),
    );
  });

/** @param {number} place */
export const openAward = (place) =>
  openPopup(say("Award scores"), (match) => {
    const names = atTable(match, place);
    /** @param {FormData} values */
    function send(values) {
      const given = values
        .getAll("score")
        .flatMap((score, at) => (score === "" ? [] : [[names[at], Number(score)]]));
      closePopups();
      award(place, Object.fromEntries(given));
    }
    return form(
      "award",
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
