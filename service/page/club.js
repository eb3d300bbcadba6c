// Starts the club page, which knows no rules and only draws what the service returns.

import { resumeChecking } from "./actions/checking.js";
import { tryLoadGames } from "./actions/games.js";
import { followLeagueLinks } from "./actions/leagues.js";
import { followLinks } from "./actions/links.js";
import { openFiles, openFromScorer } from "./actions/opening.js";
import { keepWork } from "./state/keeping.js";
import { mountDrops } from "./views/drops.js";
import { mountEditor } from "./views/editor.js";
import { mountEntry } from "./views/entry.js";
import { mountHelp } from "./views/help.js";
import { languageSwitch } from "./views/languages.js";
import { mountLeagueMatch } from "./views/league-match.js";
import { mountPrinting } from "./views/printing.js";
import { mountResults } from "./views/results.js";
import { mountSprites } from "./views/sprites.js";
import { mountTexts } from "./views/texts.js";

mountSprites();
document.querySelector(".masthead")?.append(languageSwitch());
keepWork();
mountEditor();
mountEntry();
mountLeagueMatch();
mountTexts();
mountDrops(openFiles);
mountHelp();
mountResults();
mountPrinting();
tryLoadGames();
followLinks();
followLeagueLinks();
resumeChecking();
openFromScorer();
