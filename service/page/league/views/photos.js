// The photos of a match's sheet, which only the director sees.

import { say } from "../../app/language.js";
import { closePopups, confirmThen, openPopup } from "../../app/popups.js";
import { state } from "../../app/store.js";
import { actions, button, download, el, hint, panel } from "../../components/dom.js";
import { dated } from "../../components/words.js";
import * as paper from "../../server/paper.js";
import { act } from "../actions/showing.js";
import { WHO } from "./history.js";

/** @import { KeptPhoto } from "#api" */
/** @import { Child } from "../../components/dom.js" */

/** @type {(file: File) => Promise<string>} */
const addressOfPicture = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });

/** @type {(name: string, photo: KeptPhoto, title: string) => unknown} */
const open = (name, { id, by, time }, title) =>
  act(say("Opening…"), async () => {
    const { access } = state.league;
    const file = new File([await paper.photo(access, name, id)], `${name}.jpg`, {
      type: "image/jpeg",
    });
    const src = await addressOfPicture(file);
    const remove = () => [
      closePopups(),
      act(say("Saving…"), () => paper.deletePhoto(access, name, id)),
    ];
    const advice = say("The match’s result stays as it is. The photo can’t be restored.");
    openPopup(title, () => [
      hint(say("{who}, {time}", { who: WHO[by] ?? by, time: dated(time) })),
      el("img.photo", { src, alt: title }),
      actions(
        button(say("Download"), () => download(file)),
        button(say("Delete"), () =>
          confirmThen(say("Delete this photo?"), advice, say("Delete"), remove),
        ),
      ),
    ]);
  });

/** @type {(name: string, photos: KeptPhoto[]) => Child} */
export function photosView(name, photos) {
  const buttons = photos.map((photo, index) => {
    const title = say("Photo {number}", { number: index + 1 });
    return button(title, () => open(name, photo, title));
  });
  return photos.length > 0 && panel("no-print", say("Photos of the sheet"), actions(buttons));
}
