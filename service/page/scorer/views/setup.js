// The form for a new match, filled in as it was last time, and the list of stored matches.

import { say, sayIn, sayPlural } from "../../language.js";
import { load, save } from "../../state/format.js";
import { button, el, hint, panel } from "../../views/dom.js";
import { rulesInWords } from "../../views/house-rules.js";
import { COMMA, dated, joined, listedText, named, sentences } from "../../views/words.js";
import { join } from "../actions/joining.js";
import { beginMatch, loadGames } from "../actions/matches.js";
import { tidyName } from "../actions/seating.js";
import { isBlank, isOver } from "../state/match.js";
import { forget, hasLaterMatches, resume, storedMatches } from "../state/persistence.js";
import { change, state } from "../state/store.js";
import { input, languageView, NAME_INPUT, radios, valuesIn } from "./fields.js";
import { houseRules, rulesIn } from "./house-rules.js";
import { savedView } from "./league.js";
import { gameTitle, onlyInBrowser } from "./phrases.js";

/**
 * @import { Match } from "../state/match.js"
 * @import { GameInfo, Invitation } from "../state/store.js"
 * @typedef {{ game: string, way: Match["way"], names: string[],
 *   tables: Record<string, { names: string[], options: Match["options"] } | undefined> }} Setup
 */

const SETUP = "scorer:setup";
const MAX_NAMES = 20;

/** @type {Setup} */
let setup = load(SETUP) ?? { game: "", way: "result", names: [], tables: {} };

/** @type {WeakMap<Invitation, string[]>} The names typed for a league's match. */
const leagueNames = new WeakMap();

/** @param {Partial<Setup>} changes */
function remember(changes) {
  setup = { ...setup, ...changes };
  save(SETUP, setup);
  change({ message: "" });
}

/**
 * The names and options to show. A game not played here before gets the last names used.
 * @param {GameInfo} game
 */
function setupFor({ game, players }) {
  const league = state.joining?.league;
  const { names, options } = league
    ? { names: leagueNames.get(league) ?? league.players, options: league.options }
    : (setup.tables[game] ?? { names: [], options: {} });
  const known = league || names.some(Boolean) ? names : setup.names.slice(0, Math.max(...players));
  const length = Math.max(known.length, Math.min(...players));
  return { names: Array.from({ length }, (_, i) => known[i] ?? ""), options };
}

/** @type {(game: GameInfo | undefined, extraNames?: string[]) => void} */
function readForm(game, extraNames = []) {
  const values = valuesIn("setup");
  const way = values.get("way") === "card" ? "card" : "result";
  if (!game) return remember({ game: String(values.get("game")) });
  const names = [...values.getAll("name").map(String), ...extraNames];
  if (state.joining?.league) {
    leagueNames.set(state.joining.league, names);
    return remember({ way });
  }
  const tables = { ...setup.tables, [game.game]: { names, options: rulesIn(game, values) } };
  return remember({
    game: String(values.get("game")),
    way,
    tables,
    names: names.some(Boolean) ? names.filter(Boolean) : setup.names,
  });
}

/** @param {GameInfo} game */
function playerCountText({ players, fixed_seats }) {
  const [least, most] = [Math.min(...players), Math.max(...players)];
  const isRange = players.length > 2 && most - least === players.length - 1;
  const count = isRange
    ? sayIn("a range of numbers", "{least} to {most}", { least, most })
    : listedText(players.map(String), "disjunction");
  // Translators: how many players a game takes, such as "4", "4 or 6" or "2 to 4".
  if (fixed_seats) return say("It takes {count}.", { count });
  // Translators: how many players a game takes, such as "4", "4 or 6" or "2 to 4".
  return say("It takes {count}, and any more can sit out in turn.", { count });
}

/** @param {GameInfo} game */
function start(game) {
  readForm(game);
  const { names, options } = setupFor(game);
  const players = names.map(tidyName).filter(Boolean);
  const fits = game.fixed_seats
    ? game.players.includes(players.length)
    : players.length >= Math.min(...game.players);
  if (fits) return beginMatch(game, { players, options, way: setup.way });
  const count = players.length;
  // Translators: the count is of players.
  const reason = sayPlural(
    "{game} can’t be played by {count}.",
    "{game} can’t be played by {count}.",
    count,
    { game: game.title, count },
  );
  return change({ message: sentences(reason, playerCountText(game)) });
}

/** @param {GameInfo} game */
function tableFields(game) {
  const { names, options } = setupFor(game);
  const league = state.joining?.league;
  const name = { ...NAME_INPUT, name: "name", list: league && "members" };
  const most = game.fixed_seats ? Math.max(...game.players) : MAX_NAMES;
  return el(
    "div",
    { "data-key": league?.key ?? game.game },
    el(
      "fieldset",
      {},
      el("legend", {}, say("The players, in order of play")),
      hint(playerCountText(game)),
      names.map((value, i) => input(say("Player {number}", { number: i + 1 }), { ...name, value })),
      names.length < most && button(say("Add a player"), () => readForm(game, [""])),
    ),
    league
      ? el(
          "datalist",
          { id: "members" },
          league.members.map((value) => el("option", { value })),
        )
      : houseRules(game, options),
    radios(
      say("How will you keep score?"),
      "way",
      [
        ["result", [say("By result"), el("small", {}, say("A few taps a hand"))]],
        ["card", [say("By card"), el("small", {}, say("Every play is refereed"))]],
      ],
      setup.way,
    ),
    el("button", { class: "primary whole" }, say("Start the match")),
  );
}

/** @param {Match} match */
function earlierMatch(match) {
  const { id, players, pages } = match;
  const started = dated(match.started.replace(" ", "T"));
  const [game, count] = [gameTitle(match), pages.filter((page) => !isBlank(page)).length];
  // Translators: when a match began, and how long it is.
  const about = sayPlural("{started}, {count} hand", "{started}, {count} hands", count, {
    started,
    count,
  });
  function remove() {
    const question = say("Delete {game} of {started} from this browser? That can’t be undone.", {
      game,
      started,
    });
    if (confirm(question)) forget(id);
    change();
  }
  return el(
    "li",
    { "data-key": id },
    el(
      "span",
      {},
      el("b", {}, game),
      ` ${about}`,
      el("small", {}, joined(players.map(named), COMMA)),
      savedView(match),
    ),
    button(
      isOver(match)
        ? sayIn("a match that is over; a narrow button", "Open")
        : sayIn("with a match; a narrow button", "Carry on"),
      () => resume(id),
    ),
    button(say("Delete"), remove),
  );
}

/** @type {(joining: NonNullable<typeof state.joining>, game?: GameInfo) => import("../../views/dom.js").Child} */
function joiningView({ league, trouble }, game) {
  if (!league) {
    const note = el("p", { class: trouble && "objection" }, trouble ?? say("Joining the league…"));
    return [
      note,
      trouble &&
        el(
          "div",
          { class: "actions" },
          button(say("Try again"), join),
          el("a", { href: "score" }, sayIn("without the league", "Keep score without it")),
        ),
    ];
  }
  const about = [league.title, league.name, game?.title].flatMap((text) => text || []);
  const rules = game ? rulesInWords(game, league.options) : [];
  const taken = say(
    "Another device has saved hands of this match. If you start here, you will be asked before yours replace them.",
  );
  return [
    el("p", {}, joined([...about.map(named), ...rules], " · ")),
    hint(say("Each hand is saved to the league when it has been scored.")),
    league.isTaken && el("p", { class: "objection" }, taken),
  ];
}

export function setupView() {
  const { games, message, joining } = state;
  const earlier = joining ? [] : storedMatches();
  const game = games.find((info) => info.game === (joining ? joining.league?.game : setup.game));
  const handlers = { oninput: () => readForm(game), onsubmit: () => game && start(game) };
  const fields = el(
    "form",
    { id: "setup", ...handlers },
    joining && joiningView(joining, game),
    games.length > 0 &&
      !joining &&
      radios(
        say("The game"),
        "game",
        games.map((info) => [info.game, info.title]),
        game?.game,
      ),
    game && tableFields(game),
    el("p", { class: "objection", role: "alert" }, message),
    games.length === 0 && message && button(say("Try again"), loadGames),
  );
  return el(
    "div",
    { "data-key": "setup" },
    el(
      "header",
      { class: "masthead" },
      el("h1", {}, el("a", { href: "./" }, "Cardref")),
      el("a", { class: "scorer-link", href: "./" }, say("Check a log")),
      languageView(),
    ),
    el(
      "main",
      { class: "setup" },
      panel("", say("Keep score"), fields),
      hasLaterMatches() &&
        hint(
          say(
            "A later version of Cardref has stored matches on this device. They are safe, but this version can’t open them.",
          ),
        ),
      earlier.length > 0 &&
        panel(
          "",
          say("Matches on this device"),
          hint(onlyInBrowser()),
          el("ul", { class: "earlier" }, earlier.map(earlierMatch)),
        ),
    ),
  );
}
