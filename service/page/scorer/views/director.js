// The dialogs in which the scorer gives a penalty or awards scores.

import { say, sayIn } from "../../app/language.js";
import { closePopups } from "../../app/popups.js";
import {
  awardFields,
  penaltyFields,
  penaltyIn,
  reasonField,
  scoresIn,
} from "../../components/decisions.js";
import { form, select } from "../../components/fields.js";
import { award, penalise } from "../actions/correcting.js";
import { atTable, pagesInPlay } from "../state/match.js";
import { hasTableKey } from "../state/uploads.js";
import { handName, openMatchPopup } from "./parts.js";

/** @param {number} index The hand that the penalty counts with, unless the user picks another. */
export const openPenalty = (index) =>
  openMatchPopup(say("A penalty"), (match) =>
    form(
      say("Save the penalty"),
      (values) => [closePopups(), penalise(Number(values.get("place")), penaltyIn(values))],
      penaltyFields(atTable(match, index), !hasTableKey(match.id)),
      reasonField(false),
      select(
        sayIn("which hand a penalty is entered with", "It counts with"),
        "place",
        pagesInPlay(match).map((_, i) => [i, handName(match, i)]),
        index,
      ),
    ),
  );

/** @param {number} index */
export const openAward = (index) =>
  openMatchPopup(say("Award scores"), (match) =>
    form(
      say("Award these scores"),
      (values) => [closePopups(), award(index, scoresIn(values, atTable(match, index)))],
      awardFields(atTable(match, index)),
    ),
  );
