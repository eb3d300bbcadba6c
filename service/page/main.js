// Starts the app. It knows no rules of any game, and draws what the service returns.

import { startAddresses } from "./app/address.js";
import { tryLoadGames } from "./app/games.js";
import { startScreen } from "./app/screen.js";
import { guardTaps } from "./app/taps.js";
import { keepReadingCurrent } from "./editor/actions/reading.js";
import { checkPage } from "./editor/page.js";
import { startEditor } from "./editor/state/keeping.js";
import { leaguePage } from "./league/page.js";
import { restoreUnsaved } from "./league/sources/unsaved.js";
import { paperPage } from "./paper/page.js";
import { scorerPage } from "./scorer/page.js";

startEditor();
restoreUnsaved();
startAddresses();
startScreen({ check: checkPage, score: scorerPage, league: leaguePage, paper: paperPage });
keepReadingCurrent();
guardTaps();
tryLoadGames();
