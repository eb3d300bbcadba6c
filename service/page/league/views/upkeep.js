// A league's export, its links, and deleting it.

import { addressOf, go, ownAddress } from "../../app/address.js";
import { say, sayIn } from "../../app/language.js";
import { confirmThen, unlessEdited } from "../../app/popups.js";
import { state } from "../../app/store.js";
import { copyable } from "../../components/copying.js";
import { actions, button, hint, panel } from "../../components/dom.js";
import * as leagues from "../../server/leagues.js";
import {
  deleteLeague,
  fetchAndSave,
  forgetKey,
  replaceMembersLink,
  replaceOwnKey,
  saveLinks,
} from "../actions/directing.js";
import { discardUnsaved } from "../actions/unsaved.js";
import { membersLink } from "../state.js";

/** @import { View } from "../../components/dom.js" */
/** @import { Page } from "../state.js" */

/** @type {(label: string, question: string, advice: string, action: () => void) => View} */
export const askingButton = (label, question, advice, action) =>
  button(label, () => confirmThen(question, advice, label, action));

export function discardView() {
  const advice = say("Its files and any fixes to them leave this tab.");
  const discard = () => [discardUnsaved(), go(ownAddress("league"))];
  const control = askingButton(say("Discard"), say("Discard this league?"), advice, discard);
  return panel("", say("Discard the league"), actions(control));
}

/** @param {Page} page */
function backupView({ league: { name, used, most } }) {
  const measures = /** @type {const} */ (["matches", "versions", "bytes"]);
  const shares = measures.map((measure) => (used && most ? used[measure] / most[measure] : 0));
  const about = say(
    "The export has every file, version and setting. The league has used {percent}% of its room.",
    {
      percent: Math.ceil(100 * Math.max(...shares)),
    },
  );
  const saveExport = () => fetchAndSave(`${name}.zip`, () => leagues.exported(state.league.access));
  const control = button(say("Download the export"), saveExport);
  return panel("", sayIn("the league", "Back it up"), hint(about), actions(control));
}

/** @param {Page} page */
export function upkeepView(page) {
  const replaceMembers = askingButton(
    say("Replace the members’ link"),
    say("Replace the members’ link?"),
    say(
      "The old one will stop working. Your own link, the scorer’s link and the QR codes will go on working.",
    ),
    replaceMembersLink,
  );
  const replaceOwn = askingButton(
    say("Replace the link"),
    say("Replace the director’s link?"),
    say("The old one will stop working, on every device."),
    () => unlessEdited(replaceOwnKey),
  );
  const forget = askingButton(
    say("Forget it on this device"),
    say("Forget the key here?"),
    say("You will need the link to direct the league again."),
    () => unlessEdited(forgetKey),
  );
  const afterDeleting = say("Its links will stop working. For 30 days, yours can restore it.");
  const remove = askingButton(
    say("Delete"),
    say("Delete this league?"),
    afterDeleting,
    deleteLeague,
  );
  return [
    backupView(page),
    panel(
      "",
      say("The members’ link"),
      hint(say("If it has reached the wrong people, replace it.")),
      copyable(say("The members’ link"), membersLink()),
      actions(replaceMembers),
    ),
    panel(
      "",
      say("The director’s link"),
      hint(say("Keep it to yourself. If somebody else has seen it, replace it.")),
      copyable(say("Your link"), addressOf("league", state.league.access)),
      actions(
        button(say("Save it as a file"), () => saveLinks(page.league.name)),
        replaceOwn,
        forget,
      ),
    ),
    panel("", say("Delete the league"), actions(remove)),
  ];
}
