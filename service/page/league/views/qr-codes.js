// Makes the QR codes that open the scorer for a league's match, and the link for its scorers.

import { say, sayIn } from "../../language.js";
import { PageError } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { addressOf } from "../../state/leagues.js";
import { read, write } from "../../state/storage.js";
import { copyable } from "../../views/copying.js";
import { button, el, hint, panel, svg } from "../../views/dom.js";
import { COMMA, joined, named, today } from "../../views/words.js";
import { act } from "../actions/showing.js";
import { state } from "../store.js";
import { ask, confirmThen } from "./asking.js";
import { actions, field, form } from "./parts.js";

/**
 * @import { Page } from "../store.js"
 * @typedef {{ name: string | null, players: string[], link: string, rows: string[] }} Code No name means the scorers' code.
 */

const MARGIN = 4; // the border of light squares that a camera needs
// Translators: over the scorers' QR code, which is good at every card table.
const SCORERS = say("Any table");

/** @type {Map<string, Code[]>} */
const codesByLeague = new Map();

/** @returns {Code[]} */
const storedCodes = () => read("sessionStorage", `codes:${state.access.id}`) ?? [];

/**
 * The service gives out each key only once, so the tab stores the codes that it has made.
 * @returns {Code[]}
 */
const codes = () => codesByLeague.get(state.access.id) ?? storedCodes();

export const hasUnstoredCodes = () => JSON.stringify(codes()) !== JSON.stringify(storedCodes());

/** @type {(name: string | null, players: string[], link: string) => Promise<void>} */
async function addCode(name, players, link) {
  const { rows } = await leagues.qrCode(state.access, link);
  const all = [{ name, players, link, rows }, ...codes().filter((code) => code.name !== name)];
  codesByLeague.set(state.access.id, all);
  write("sessionStorage", `codes:${state.access.id}`, all);
}

/** @type {(page: Page, name: string, names: string) => unknown} */
const makeCode = ({ matches = [] }, name, names) =>
  act(say("Making the code…"), async () => {
    const players = names.split(/[,;、，；]/).flatMap((player) => player.trim() || []);
    if (name === SCORERS) throw new PageError(say("That name is taken."), say("Choose another."));
    if ([...matches, ...codes()].some((entry) => entry.name === name)) {
      const advice = say("Its old code will stop working. For another match, choose another name.");
      const { choice } = await ask(say("Make a new code for {name}?", { name }), advice, {
        yes: sayIn("a QR code or a link", "Make it"),
        "": say("Cancel"),
      });
      if (!choice) return;
    }
    const { key, match } = await leagues.newKey(state.access, { kind: "table", match: name });
    const parts = { league: state.access.id, key, match, players: players.join(",") };
    await addCode(name, players, addressOf("score", parts));
  });

const makeScorersLink = () =>
  act(say("Making the link…"), async () => {
    const { key } = await leagues.newKey(state.access, { kind: "scorer" });
    await addCode(null, [], addressOf("league", { id: state.access.id, key, view: "matches" }));
  });

/** @param {string[]} rows */
function qrImage(rows) {
  // Draw each run of dark squares (1s) in a row as one rectangle.
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${size} ${size}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": say("QR code") },
    svg("path", { d: squares.join("") }),
  );
}

/** @param {Code} code */
const codeView = ({ name, players, link, rows }) =>
  el(
    "section",
    { class: "panel code" },
    el("h2", {}, named(name ?? SCORERS)),
    hint(players.length > 0 ? joined(players.map(named), COMMA) : say("Scan it to keep score.")),
    qrImage(rows),
    el(
      "div",
      { class: "share" },
      copyable(say("The link for {name}", { name: name ?? SCORERS }), link),
    ),
  );

/** @param {number} number */
const defaultName = (number) =>
  // Translators: the name that is offered for a match at a card table. It can't have a slash.
  say("{date} table {number}", { date: today(), number });

/** @param {Page} page */
export function qrCodesView(page) {
  const taken = new Set([...(page.matches ?? []), ...codes()].map(({ name }) => name));
  let number = 1;
  while (taken.has(defaultName(number))) number++;
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const warning = say("Any scorer’s link or key that was made before will stop working.");
  return [
    panel(
      "no-print",
      say("A code for a table"),
      hint(
        say(
          "It opens the scorer on a player’s phone, with the league’s rules. Each hand shows in the table as it is scored. A code is good for one match.",
        ),
      ),
      isLocal &&
        el(
          "p",
          { class: "caution" },
          say(
            "Phones can’t reach this address, which works only on this computer. Open the league by the server’s name on your network first.",
          ),
        ),
      form(
        say("Make the code"),
        (value) => makeCode(page, value("match"), value("players")),
        field(
          say("Name of the match"),
          el("input", {
            name: "match",
            value: defaultName(number),
            required: true,
            maxlength: 120,
          }),
        ),
        field(
          say("Players"),
          el("input", {
            name: "players",
            placeholder: sayIn("an example of players", "Anna, Ben, Cleo, Dev"),
          }),
          say("In order of play. Leave it empty, and the table types them."),
        ),
      ),
    ),
    codes().length > 0 && actions(button(say("Print the codes"), () => window.print())),
    el("div", { class: "codes" }, codes().map(codeView)),
    panel(
      "no-print",
      say("A link for your scorers"),
      hint(
        say(
          "Whoever has it can add files, keep score at any table, and replace any match that you haven’t locked.",
        ),
      ),
      actions(
        button(
          say("Make a scorer’s link"),
          confirmThen(
            say("Make a scorer’s link?"),
            warning,
            sayIn("a QR code or a link", "Make it"),
            makeScorersLink,
          ),
        ),
      ),
    ),
  ];
}
