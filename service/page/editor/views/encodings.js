// Offers the other encodings of a file whose encoding was guessed, each with a preview.

import { say } from "../../app/language.js";
import { closingButton, openPopup } from "../../app/popups.js";
import { button, el, hint } from "../../components/dom.js";
import { fillIn, named } from "../../components/words.js";
import { chooseEncoding } from "../actions/reading.js";
import { editor } from "../state/editor.js";

export function encodingView() {
  const { encodings = [], original, isOwn } = editor().work.draft;
  // Reading the bytes again would discard the user's edits.
  if (encodings.length < 2 || !original || isOwn) return null;
  const choices = encodings.map(({ charset, preview }, index) =>
    closingButton(
      [el("samp", named(preview)), el("small", el("samp", charset))],
      () => chooseEncoding(charset),
      {
        "aria-pressed": String(index === 0),
      },
    ),
  );
  const open = () =>
    openPopup(say("Which is spelt correctly?"), () => [
      hint(say("The file doesn’t say how its letters are encoded.")),
      el("div.answers", choices),
    ]);
  const question = fillIn(say("Is this spelt correctly? {words}"), {
    words: named(encodings[0].preview),
  });
  return el("p.encoding", el("span.caution", question), button(say("Other encodings…"), open));
}
