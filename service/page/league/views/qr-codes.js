// Makes the QR codes that open the scorer for a league's match, and the link for its scorers.

import { addressOf } from "../../app/address.js";
import { say, sayIn } from "../../app/language.js";
import { confirmThen } from "../../app/popups.js";
import { changeLeague, markStored, state } from "../../app/store.js";
import { copyable } from "../../components/copying.js";
import { actions, button, el, hint, panel, reveal } from "../../components/dom.js";
import { form, input, textOf } from "../../components/fields.js";
import { COMMA, joined, named, today } from "../../components/words.js";
import { PageError } from "../../server/failures.js";
import * as leagues from "../../server/leagues.js";
import { write } from "../../storage/storage.js";
import { act } from "../actions/showing.js";
import { askingButton } from "./upkeep.js";

/** @import { Page } from "../state.js" */

/** @typedef {{ name: string | null, players: string[], link: string, rows: string[] }} Code No name means the scorers' code. */

const MARGIN = 4; // the border of light squares that a camera needs
// Translators: over the scorers' QR code, which is good at every card table.
const SCORERS = say("Any table");

/**
 * The service gives out each key only once, so the tab stores the codes that it has made.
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

/** @type {(taken: Set<string | null>, values: FormData) => unknown} */
function makeCode(taken, values) {
  const [{ access }, name] = [state.league, textOf(values, "match")];
  const players = textOf(values, "players")
    .split(/[,;、，；]/)
    .flatMap((player) => player.trim() || []);
  const make = () =>
    act(say("Making the code…"), async () => {
      if (name === SCORERS) throw new PageError(say("That name is taken."), say("Choose another."));
      const { key, match } = await leagues.newKey(access, { kind: "table", match: name });
      const parts = { league: access.id, key, match, players: players.join(",") };
      await addCode(name, players, addressOf("score", parts));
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
    await addCode(null, [], addressOf("league", { id: access.id, key, view: "matches" }));
  });

/** @param {Code} code */
function codeView({ name, players, link: address, rows }) {
  // Draw each run of dark squares (1s) in a row as one rectangle.
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * MARGIN;
  const image = { viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`, role: "img" };
  return el(
    "section.panel.code",
    el("h2", named(name ?? SCORERS)),
    hint(players.length > 0 ? joined(players.map(named), COMMA) : say("Scan it to keep score.")),
    el("svg.qr", { ...image, "aria-label": say("QR code") }, el("path", { d: squares.join("") })),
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
    (values) => makeCode(taken, values),
    input(say("Name of the match"), name),
    input(
      say("Players"),
      players,
      say("In order of play. Leave it empty, and the table types them."),
    ),
  );
}

/** @param {Page} page */
export function qrCodesView({ matches = [] }) {
  const { codes } = state.league;
  const taken = new Set([...matches, ...codes].map(({ name }) => name));
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const about = say(
    "It opens the scorer on a player’s phone, with the league’s rules. Each hand shows in the standings as it is scored. A code is good for one match.",
  );
  const unreachable = say(
    "Phones can’t reach this address, which works only on this computer. Open the league by the server’s name on your network first.",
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
    panel(
      "no-print",
      say("A code for a table"),
      hint(about),
      isLocal && el("p.caution", unreachable),
      fields,
    ),
    el("div.codes", codes.map(codeView)),
    codes.length > 0 &&
      el(
        "p.no-print",
        button(say("Print the codes"), () => window.print()),
      ),
    panel("no-print", say("A link for your scorers"), hint(aboutScorers), actions(scorers)),
  ];
}
