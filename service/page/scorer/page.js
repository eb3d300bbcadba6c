// The scorer page, where a match is entered as it is played. The service applies all the rules.

import { say } from "../app/language.js";
import { state } from "../app/store.js";
import { el } from "../components/dom.js";
import { join } from "./actions/joining.js";
import { startChecking } from "./live/checking.js";
import { translateForms } from "./live/forms.js";
import { startUploading } from "./live/saving.js";
import { cachePage } from "./state/offline.js";
import { startStoringMatches } from "./state/persistence.js";
import { padView, watchScreen } from "./views/screen.js";
import { setupView } from "./views/setup.js";

/** @import { AppPage } from "../app/screen.js" */

function start() {
  startStoringMatches();
  startChecking();
  startUploading();
  translateForms();
  cachePage();
  watchScreen();
}

/** @type {AppPage} */
export const scorerPage = {
  ...{ start, enter: join },
  title: () => say("Cardref: keep score"),
  view: () =>
    el("div", { id: "scorer" }, state.scorer.match ? padView(state.scorer.match) : setupView()),
};
