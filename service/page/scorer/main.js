// The scorer: a match tapped in as it is played. It holds no rules, and asks what the service asks.

import { mountSprites } from "../views/sprites.js";
import { join } from "./actions/joining.js";
import { loadGames } from "./actions/matches.js";
import { keepChecking } from "./live/checking.js";
import { renewForms } from "./live/forms.js";
import { keepSaving } from "./live/saving.js";
import { keepMatches } from "./state/keeping.js";
import { keepPage } from "./state/offline.js";
import { mountScreen } from "./views/screen.js";
import { mountTaps } from "./views/taps.js";

mountSprites();
keepMatches();
mountTaps();
mountScreen();
keepChecking();
keepSaving();
addEventListener("hashchange", join);
join();
loadGames();
renewForms();
keepPage();
