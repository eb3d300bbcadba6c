// Starts the league page, where members read the standings and the director runs the league.

import { readFiles } from "../files/reading.js";
import { mountDrops } from "../views/drops.js";
import { mountPrinting } from "../views/printing.js";
import { addFiles } from "./actions/adding.js";
import { keepPolling, show } from "./actions/showing.js";
import { change, state } from "./store.js";
import { mountScreen } from "./views/screen.js";
import { mountLanguageSwitch } from "./views/switching.js";

mountLanguageSwitch();
mountScreen();
mountDrops((given) => addFiles(readFiles(given)));
// Paper has no "Show all" buttons, so long lists are printed in full.
addEventListener("beforeprint", () => {
  const { showsAll } = state;
  change({ showsAll: true });
  addEventListener("afterprint", () => change({ showsAll }), { once: true });
});
mountPrinting();
addEventListener("hashchange", show);
show();
keepPolling();
