// A round's controls for printing its score sheets, and for adding photos of them.

import { ownAddress } from "../../../app/address.js";
import { say } from "../../../app/language.js";
import { closePopups, openPopup } from "../../../app/popups.js";
import { state } from "../../../app/store.js";
import { button, link } from "../../../components/dom.js";
import { form } from "../../../components/fields.js";
import { paperFields, paperIn, savePdf } from "../../../paper/printing.js";
import * as paper from "../../../server/paper.js";
import { act } from "../../actions/showing.js";
import { roundTitle } from "../model.js";

/** @import { EventRound, LeagueEvent } from "#api" */
/** @import { Child } from "../../../components/dom.js" */

/** @type {(event: LeagueEvent, round: EventRound) => Child} */
export function paperButtons({ id, name }, { number }) {
  const [{ access }, title] = [state.league, say("Print the score sheets")];
  /** @param {FormData} values */
  function print(values) {
    closePopups();
    act(say("Making the PDF…"), async () => {
      const pdf = await paper.sheetsOfRound(access, id, number, paperIn(values));
      return savePdf(pdf, `${name}, ${roundTitle(number)}`);
    });
  }
  return [
    link(say("Add photos of sheets"), ownAddress("paper", { id: access.id, event: id })),
    button(title, () => openPopup(title, () => form(say("Make the PDF"), print, paperFields()))),
  ];
}
