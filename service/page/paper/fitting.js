// Notices a photo that isn't worth checking, before anyone spends time on it.

import { say } from "../app/language.js";
import { state } from "../app/store.js";
import { sentences } from "../components/words.js";
import { missingPages } from "./cells.js";

/** @import { PhotoReading } from "#api" */
/** @import { Photo } from "./state.js" */

/** @type {(photo: Photo) => string | null} */
export function whyUnusable({ reading }) {
  if (!reading) return null;
  const [{ sheet, cells }, { destination }] = [reading, state.paper];
  if (destination && sheet.game !== destination.league.game)
    return say("This sheet is for another game.");
  if (destination?.match && sheet.match && destination.match !== sheet.match)
    return sentences(
      say("This is another table’s sheet."),
      say("It was printed for {name}.", { name: sheet.match }),
    );
  const isBlank = cells.every(({ sure, value }) => sure && (value === null || value === false));
  return isBlank && missingPages(reading).length === 0
    ? say("Nothing is written on this sheet.")
    : null;
}

/** @param {PhotoReading} reading Sheets that weren't printed for a match may share a code. */
const identityOf = ({ sheet, record }) => sheet.match ?? JSON.stringify(record);

/** @param {Photo} photo Whether the same sheet is confirmed already, or earlier in the list. */
export const isRepeated = ({ id, reading }) =>
  state.paper.photos.some(
    (other) =>
      reading &&
      other.reading &&
      (other.status === "confirmed" ? other.id !== id : other.id < id && !whyUnusable(other)) &&
      identityOf(other.reading) === identityOf(reading),
  );
