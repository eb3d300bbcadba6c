// The scorer page, where a match is entered as it is played. The service applies all the rules.

import { closedByBack } from "../app/address.js";
import { say } from "../app/language.js";
import { state } from "../app/store.js";
import { el } from "../components/dom.js";
import { join } from "./actions/joining.js";
import { correctResult } from "./actions/results.js";
import { startSaving } from "./league/saving.js";
import { startChecking } from "./live/checking.js";
import { translateForms } from "./live/forms.js";
import { cachePage } from "./state/offline.js";
import { startStoringMatches } from "./state/persistence.js";
import { padView, watchScreen } from "./views/screen.js";
import { setupView } from "./views/setup.js";

/** @import { AppPage } from "../app/screen.js" */

function start() {
  startStoringMatches();
  startChecking();
  startSaving();
  translateForms();
  cachePage();
  watchScreen();
  const isOpen = () => state.visit.page === "score" && state.scorer.match?.correcting !== undefined;
  closedByBack.push({ isOpen, close: () => correctResult() });
}

/** @type {AppPage} */
export const scorerPage = {
  ...{ start, enter: join },
  title: () => say("Cardref: keep score"),
  view: () =>
    el("div", { id: "scorer" }, state.scorer.match ? padView(state.scorer.match) : setupView()),
};
