// The club page. It holds no rules, and draws what the service returns.

import { resumeChecking } from "./actions/checking.js";
import { wantGames } from "./actions/games.js";
import { followLeagueLinks } from "./actions/leagues.js";
import { followLinks } from "./actions/links.js";
import { openFiles, openFromScorer } from "./actions/opening.js";
import { keepWork } from "./state/keeping.js";
import { mountDrops } from "./views/drops.js";
import { mountEditor } from "./views/editor.js";
import { mountEntry } from "./views/entry.js";
import { mountHelp } from "./views/help.js";
import { languageSwitch } from "./views/languages.js";
import { mountMending } from "./views/mending.js";
import { mountPrinting } from "./views/printing.js";
import { mountResults } from "./views/results.js";
import { mountShelf } from "./views/shelf.js";
import { mountSprites } from "./views/sprites.js";

mountSprites();
document.querySelector(".masthead")?.append(languageSwitch());
keepWork();
mountEditor();
mountEntry();
mountMending();
mountShelf();
mountDrops(openFiles);
mountHelp();
mountResults();
mountPrinting();
wantGames();
followLinks();
followLeagueLinks();
resumeChecking();
openFromScorer();
