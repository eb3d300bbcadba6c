// A league's page: the table for its members, and the desk for its director.

import { readFiles } from "../files/reading.js";
import { mountDrops } from "../views/drops.js";
import { mountPrinting } from "../views/printing.js";
import { addFiles } from "./actions/adding.js";
import { keepLive, show } from "./actions/showing.js";
import { change, state } from "./store.js";
import { mountScreen } from "./views/screen.js";
import { mountLanguageSwitch } from "./views/switching.js";

mountLanguageSwitch();
mountScreen();
mountDrops((given) => addFiles(readFiles(given)));
// On paper there is no button for the rest of a list, or the earlier evenings.
addEventListener("beforeprint", () => {
  const { showsAll } = state;
  change({ showsAll: true });
  addEventListener("afterprint", () => change({ showsAll }), { once: true });
});
mountPrinting();
addEventListener("hashchange", show);
show();
keepLive();
