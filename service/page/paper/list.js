// Takes or chooses photos, and lists what has become of each.

import { addressParts, ownAddress } from "../app/address.js";
import { READS_PHOTOS, say, sayPlural } from "../app/language.js";
import { state } from "../app/store.js";
import { item } from "../components/banner.js";
import { actions, button, el, hint, link, panel } from "../components/dom.js";
import { chooseFiles } from "../components/fields.js";
import { COMMA, joined, labelled, named } from "../components/words.js";
import { knownLeagues } from "../storage/leagues.js";
import { countToCheck, missingPages, titleOf } from "./cells.js";
import { isRepeated, whyUnusable } from "./fitting.js";
import { addPhotos, paperLink, readAgain } from "./reading.js";
import { removePhoto } from "./state.js";

/** @import { Photo } from "./state.js" */

// With JPEG in the list, an iPhone converts its own format.
const TYPES = "image/jpeg,image/png,application/pdf";

export function photoButtons() {
  const camera = { accept: "image/jpeg,image/png", capture: "environment" };
  return [
    button(say("Take a photo"), () => chooseFiles(camera, addPhotos), { class: "primary camera" }),
    button(say("Choose photos…"), () => chooseFiles({ accept: TYPES, multiple: true }, addPhotos)),
  ];
}

/** @param {Photo} photo */
function photoView(photo) {
  const { id, name, status, note, canRetry, reading } = photo;
  const remove = button(say("Remove"), () => removePhoto(id));
  if (status === "waiting") return item("unfinished", named(name), el("p", say("Reading…")));
  if (status === "failed" || !reading) {
    const retry = canRetry && button(say("Try again"), () => readAgain(id));
    return item("bad", named(name), el("p", note), actions(retry, remove));
  }
  const title = named(titleOf(reading));
  if (status === "confirmed") return item("good", title, el("p", note));
  const [count, unusable] = [countToCheck(photo), whyUnusable(photo)];
  if (unusable) return item("bad", title, hint(named(name)), el("p", unusable), actions(remove));
  return item(
    "doubtful",
    title,
    hint(named(name)),
    isRepeated(photo) && el("p.caution", say("There is another photo of this sheet.")),
    count > 0 &&
      el("p", sayPlural("{count} box to check.", "{count} boxes to check.", count, { count })),
    missingPages(reading).map((number) =>
      el("p.caution", say("Page {number} is missing", { number })),
    ),
    actions(link(say("Check and confirm"), paperLink(id)), remove),
  );
}

/** Without a league in the address, this browser's own leagues are offered. */
function leagueChoices() {
  const links = knownLeagues()
    .filter(({ key }) => key)
    .map(({ id, name }) => link(named(name), ownAddress("paper", { id })));
  const isOffered = links.length > 0 && !addressParts()["id"] && !addressParts()["table"];
  return isOffered && el("p", labelled(say("Save the sheets to a league"), joined(links, COMMA)));
}

export function listView() {
  const title = say("Read sheets from photos");
  if (!READS_PHOTOS) {
    const advice = say(
      "This server can’t read photos yet. Whoever runs it can add that with this command, in Cardref’s folder, and then start it again:",
    );
    return panel("", title, el("p", advice), el("p", el("code", 'pip install ".[photos]"')));
  }
  return panel(
    "findings",
    title,
    hint(
      say(
        "Lay the sheet flat, with all four corner marks in the picture. You can also drop a whole round’s photos or scans on this page.",
      ),
    ),
    actions(photoButtons()),
    leagueChoices(),
    el("ol", { "aria-live": "polite" }, state.paper.photos.map(photoView)),
  );
}
