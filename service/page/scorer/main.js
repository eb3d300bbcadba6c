// The scorer page, where a match is entered as it is played. The service applies all the rules.

import { mountSprites } from "../views/sprites.js";
import { join } from "./actions/joining.js";
import { loadGames } from "./actions/matches.js";
import { startChecking } from "./live/checking.js";
import { translateForms } from "./live/forms.js";
import { startUploading } from "./live/saving.js";
import { cachePage } from "./state/offline.js";
import { startStoringMatches } from "./state/persistence.js";
import { mountScreen } from "./views/screen.js";
import { mountTaps } from "./views/taps.js";

mountSprites();
startStoringMatches();
mountTaps();
mountScreen();
startChecking();
startUploading();
addEventListener("hashchange", join);
join();
loadGames();
translateForms();
cachePage();
