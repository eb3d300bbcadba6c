// A penalty, and scores by decision.

import { hint } from "../../views/dom.js";
import { named } from "../../views/words.js";
import { award, penalise } from "../actions/correcting.js";
import { atTable, pagesInPlay } from "../state/match.js";
import { form, input, radios, select, WHOLE_NUMBER } from "./fields.js";
import { handName } from "./numbers.js";
import { closePopups, openPopup } from "./popup.js";

/** @param {number} place The hand that it counts with, unless another is chosen. */
export const openPenalty = (place) =>
  openPopup("A penalty", (match) => {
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
      "Save the penalty",
      send,
      radios(
        "For",
        "player",
        atTable(match, place).map((name) => [name, named(name)]),
      ),
      input("Points to take off", { ...WHOLE_NUMBER, name: "points", required: true }),
      hint("A minus gives points instead. In a fixed pair, it counts for both."),
      input("Reason, if you like", { name: "reason", maxlength: 1000, autocomplete: "off" }),
      select(
        "It counts with",
        "place",
        pagesInPlay(match).map((_, at) => [at, handName(match, at)]),
        place,
      ),
    );
  });

/** @param {number} place */
export const openAward = (place) =>
  openPopup("Award scores", (match) => {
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
      "Award these scores",
      send,
      hint(
        "These are the hand’s scores, whatever was played. A blank is a fixed partner’s score, or else 0.",
      ),
      names.map((name) => input(named(name), { ...WHOLE_NUMBER, name: "score" })),
    );
  });
