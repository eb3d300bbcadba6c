// Makes the QR codes that open the scorer for a league's match, and the link for its scorers.

import { IS_REACHABLE, sharedAddress } from "../../app/address.js";
import { say, sayIn } from "../../app/language.js";
import { closePopups, confirmThen, openPopup } from "../../app/popups.js";
import { changeLeague, markStored, state } from "../../app/store.js";
import { item } from "../../components/banner.js";
import { copyable } from "../../components/copying.js";
import { actions, button, el, hint, panel, reveal } from "../../components/dom.js";
import { form, input, textOf } from "../../components/fields.js";
import { COMMA, joined, named, today } from "../../components/words.js";
import { PageError } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { write } from "../../storage/storage.js";
import { act } from "../actions/showing.js";
import { truncated } from "./parts.js";
import { askingButton } from "./upkeep.js";

/** @import { TableKey } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { ListedFile, Page } from "../state.js" */

/** @typedef {{ name: string | null, players: string[], link: string, rows: string[] }} Code No name means the scorers' code. */

const MARGIN = 4; // the border of light squares that a camera needs
// Translators: over the scorers' QR code, which is good at every card table.
const SCORERS = say("Any table");

/**
 * The tab stores the codes that it shows, as the service gives out a scorer's key only once.
 * @type {(name: string | null, players: string[], address: string) => Promise<void>}
 */
async function addCode(name, players, address) {
  const { access, codes: old } = state.league;
  const { rows } = await leagues.qrCode(access, address);
  const codes = [
    { name, players, link: address, rows },
    ...old.filter((code) => code.name !== name),
  ];
  changeLeague({ codes });
  markStored("codes", write("sessionStorage", `codes:${access.id}`, codes));
  reveal(".code");
}

/** @param {FormData} values */
const playersIn = (values) =>
  textOf(values, "players")
    .split(/[;；]/.test(textOf(values, "players")) ? /[;；]/ : /[,、，]/)
    .flatMap((player) => player.trim() || []);

/** @type {(table: TableKey) => Promise<void>} */
function showCode({ match, key, players }) {
  // The link can't hold a name with a comma. The table then types it, unless the match exists.
  const names = players.some((name) => name.includes(",")) ? "" : players.join(",");
  const parts = { league: state.league.access.id, key, match, players: names };
  return addCode(match, players, sharedAddress("score", parts));
}

/** @type {(taken: Set<string | null>, name: string, players: string[]) => unknown} */
function makeCode(taken, name, players) {
  const make = () =>
    act(say("Making the code…"), async () => {
      if (name === SCORERS) throw new PageError(say("That name is taken."), say("Choose another."));
      const request = { kind: "table", match: name, players: players.length > 0 ? players : null };
      const { key, match } = await leagues.newKey(state.league.access, request);
      await showCode({ match: match ?? name, key, players });
    });
  if (!taken.has(name)) return make();
  const advice = say("Its old code will stop working. For another match, choose another name.");
  return confirmThen(
    say("Make a new code for {name}?", { name }),
    advice,
    say("Make the code"),
    make,
  );
}

const makeScorersLink = () =>
  act(say("Making the link…"), async () => {
    const { access } = state.league;
    const { key } = await leagues.newKey(access, { kind: "scorer" });
    await addCode(null, [], sharedAddress("league", { id: access.id, key, view: "matches" }));
  });

/** @param {string[]} rows */
export function qrImage(rows) {
  // Draw each run of dark squares (1s) in a row as one rectangle.
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * MARGIN;
  const image = { viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img" };
  return el(
    "svg.qr",
    { ...image, "aria-label": say("QR code") },
    el("path", { d: squares.join("") }),
  );
}

export const unreachableWarning = () =>
  !IS_REACHABLE &&
  el(
    "p.caution",
    say(
      "Phones can’t reach this address, which works only on this computer. Start Cardref with “cardref serve --network”.",
    ),
  );

/** @type {(code: Code, about?: string) => Child} */
export function codeView(
  { name, players, link: address, rows },
  about = say("Scan it to keep score."),
) {
  return el(
    "section.panel.code",
    el("h2", named(name ?? SCORERS)),
    hint(players.length > 0 ? joined(players.map(named), " · ") : about),
    qrImage(rows),
    copyable(say("The link for {name}", { name: name ?? SCORERS }), address),
  );
}

/** @param {Set<string | null>} taken */
function codeForm(taken) {
  let number = 1;
  // The name has no words, as members read it in every language.
  while (taken.has(`${today()} #${number}`)) number++;
  const name = {
    name: "match",
    defaultValue: `${today()} #${number}`,
    required: true,
    maxlength: 120,
  };
  const players = {
    name: "players",
    placeholder: sayIn("an example of players", "Anna, Ben, Cleo, Dev"),
  };
  return form(
    say("Make the code"),
    (values) => makeCode(taken, textOf(values, "match"), playersIn(values)),
    input(say("Name of the match"), name),
    input(
      say("Players"),
      players,
      say("In order of play. Leave it empty, and the table types them."),
    ),
  );
}

/** @type {(table: TableKey, players: string[]) => void} */
function openPlayers({ match }, players) {
  /** @param {FormData} values */
  const send = (values) =>
    act(say("Saving…"), async () => {
      closePopups();
      await leagues.setTablePlayers(state.league.access, match, playersIn(values));
      return say("Saved.");
    });
  const about = say(
    "The table can save hands only for these players. Add any substitute here. The code stays the same.",
  );
  const field = input(
    say("Players"),
    {
      name: "players",
      defaultValue: players.join(players.join("").includes(",") ? "; " : ", "),
      required: true,
    },
    about,
  );
  openPopup(named(match), () => form(say("Save"), send, field));
}

/** @type {(tables: TableKey[], matches: ListedFile[]) => Child} */
function tablesView(tables, matches) {
  const byName = new Map(matches.map((file) => [file.name, file]));
  /** @param {TableKey} table */
  function tableView(table) {
    const playing = byName.get(table.match)?.results[0]?.players ?? [];
    const players = [...new Set([...playing, ...table.players])];
    return item(
      "notice",
      named(table.match),
      players.length > 0 && hint(joined(players.map(named), COMMA)),
      actions(
        table.key
          ? button(say("Show the code"), () => act(say("One moment…"), () => showCode(table)))
          : button(say("Make a new code"), () =>
              makeCode(new Set([table.match]), table.match, table.players),
            ),
        button(say("Change the players"), () => openPlayers(table, players)),
      ),
    );
  }
  // Names usually start with a date, so this puts the latest evening first.
  const list = truncated([...tables].reverse(), (visible) => el("ol", visible.map(tableView)));
  return tables.length > 0 && panel("findings no-print", say("The tables’ codes"), list);
}

/** @param {Page} page */
export function qrCodesView({ matches = [], tables = [] }) {
  const { codes } = state.league;
  const taken = new Set([...matches.map(({ name }) => name), ...tables.map(({ match }) => match)]);
  const about = say(
    "It opens the scorer on a player’s phone, with the league’s rules. Each hand shows in the standings as it is scored. A code is good for one match.",
  );
  const aboutScorers = say(
    "Whoever has it can add files, keep score at any table, and replace any match that you haven’t locked.",
  );
  const warning = say("Any scorer’s link or key that was made before will stop working.");
  const scorers = askingButton(
    say("Make a scorer’s link"),
    say("Make a scorer’s link?"),
    warning,
    makeScorersLink,
  );
  const fields = el("div", { key: taken.size }, codeForm(taken));
  return [
    panel("no-print", say("A code for a table"), hint(about), unreachableWarning(), fields),
    el(
      "div.codes",
      codes.map((code) => codeView(code)),
    ),
    codes.length > 0 &&
      el(
        "p.no-print",
        button(say("Print the codes"), () => window.print()),
      ),
    tablesView(tables, matches),
    panel("no-print", say("A link for your scorers"), hint(aboutScorers), actions(scorers)),
  ];
}
