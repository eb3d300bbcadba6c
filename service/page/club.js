// The club page. It holds no rules, and draws what the service returns.

import { wantGames } from "./actions/games.js";
import { followLinks } from "./actions/links.js";
import { openFromScorer } from "./actions/opening.js";
import { keepWork } from "./state/keeping.js";
import { mountDrops } from "./views/drops.js";
import { mountEditor } from "./views/editor.js";
import { mountEntry } from "./views/entry.js";
import { mountHelp } from "./views/help.js";
import { mountPrinting } from "./views/printing.js";
import { mountResults } from "./views/results.js";
import { mountShelf } from "./views/shelf.js";
import { mountSprites } from "./views/sprites.js";

mountSprites();
keepWork();
mountEditor();
mountEntry();
mountShelf();
mountDrops();
mountHelp();
mountResults();
mountPrinting();
wantGames();
followLinks();
openFromScorer();
