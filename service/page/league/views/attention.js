// The one list of what needs the director's attention, with the answers to each entry.

import { say, sayIn, sayPlural } from "../../app/language.js";
import { item } from "../../components/banner.js";
import { actions, button, el, hint, link, panel } from "../../components/dom.js";
import { choicesView } from "../../components/questions.js";
import { day, fillIn, named } from "../../components/words.js";
import {
  changeMatch,
  changeSettings,
  decide,
  dismiss,
  merge,
  revert,
  takeBack,
  withdraw,
} from "../actions/directing.js";
import { isBeingFixed } from "../actions/fixing.js";
import { addPlayers, asOnePlayer } from "../event/actions.js";
import { choosePlayer } from "../event/views/roster.js";
import { isDirector, isUnsaved, linkTo } from "../state.js";
import { openDate } from "./deciding.js";
import { fixLink, removeButton, titleOf, truncated } from "./parts.js";

/** @import { DecisionRequest, Exclusion, League, LeagueWarning } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */

/** @typedef {Partial<Exclusion & LeagueWarning> & { code: string }} Entry */

const MOST_ABOVE_STANDINGS = 3;

/** @type {(a: Entry, b: Entry) => boolean} */
const isSameMatch = (a, b) => a.file === b.file && a.match === b.match;

/** @type {(standings: League) => Entry[]} What doesn't count at all comes first. */
export function needingAttention({ excluded, warnings }) {
  const leftOut = excluded.filter(({ code, id }) =>
    code.endsWith("duplicate") ? id : code !== "incomplete",
  );
  const others = warnings.filter(
    (warning) =>
      !(
        warning.code === "possible_duplicate" &&
        leftOut.some((entry) => isSameMatch(entry, warning))
      ),
  );
  return [...leftOut, ...others];
}

/** @type {(label: Child, entry: Entry) => View} */
const dismissButton = (label, { id = "" }) => button(label, () => dismiss(id));

/** @type {(label: Child, entry: Entry, decision?: object) => Child} An unsaved league has no decisions. */
const decisionButton = (label, { file = "", match, remedy }, decision = remedy) =>
  decision &&
  !isUnsaved() &&
  button(label, () => decide(file, /** @type {DecisionRequest} */ ({ ...decision, match })));

/** @param {Entry} entry */
const fix = ({ file, match }) => file && fixLink(file, match);

/** @param {Entry} entry Only a whole file can be removed, and not one of its several matches. */
const remove = ({ file, match }) => file && !match && removeButton(file);

/** @param {Entry} entry */
const takeBackButton = ({ file = "", decision }) =>
  decision && button(say("Take the decision back"), () => takeBack(file, decision));

/** @param {Entry} entry */
function copyAnswers(entry) {
  const { file: original, match } = entry.like ?? {};
  const replaces = fillIn(say("It replaces {file}"), { file: named(original ?? "") });
  return [
    dismissButton(say("It is a copy"), { ...entry, id: entry.copy_id }),
    original && !match && button(replaces, () => withdraw(original)),
    dismissButton(say("It is another match"), entry),
    fix(entry),
  ];
}

/** @param {Entry} entry */
const twiceAnswers = (entry) => [
  takeBackButton(entry),
  decisionButton(say("Count it once"), entry),
  dismissButton(say("Both count"), entry),
  fix(entry),
];

/** @param {Entry} entry */
const decisionAnswers = (entry) => [
  takeBackButton(entry),
  dismissButton(say("Leave it so"), entry),
  link(say("Your decisions"), linkTo("match", entry.file, entry.match)),
];

/** @param {Entry} entry */
function nameAnswers(entry) {
  const [first, second] = entry.players ?? [];
  /** @type {(name: string, spelling: string) => View} */
  const mergeButton = (name, spelling) =>
    // Translators: two spellings are one player.
    button(fillIn(say("Both are {name}"), { name: named(name) }), () => merge(spelling, name));
  const merges = first !== second && [mergeButton(first, second), mergeButton(second, first)];
  return [merges, dismissButton(say("They are two people"), entry)];
}

/** @param {string} name */
const itIs = (name) => fillIn(sayIn("a player", "It is {name}"), { name: named(name) });

/** @param {Entry} entry These answers hold for one match alone. */
const whoButtons = (entry) =>
  entry.candidates?.map((label) =>
    decisionButton(itIs(label), entry, {
      kind: "namesake",
      player: entry.players?.[0],
      counts_as: label,
    }),
  );

/** @param {Entry} entry */
const openRoster = ({ file, match, players: [player] = [] }) =>
  choosePlayer(player, (label) =>
    file
      ? decide(file, { kind: "namesake", match, player, counts_as: label })
      : merge(player, label),
  );

/** @param {Entry} entry */
function unknownPlayerAnswers(entry) {
  const [name] = entry.players ?? [];
  /** @type {(label: string, ranked: boolean) => View} */
  const add = (label, ranked) => button(label, () => addPlayers(asOnePlayer({ name, ranked })));
  return [
    entry.file
      ? whoButtons(entry)
      : entry.candidates?.map((label) => button(itIs(label), () => merge(name, label))),
    add(say("It is a new player"), true),
    add(say("It is a stand-in"), false),
    button(say("It is someone else"), () => openRoster(entry)),
    dismissButton(say("Leave them out"), entry),
  ];
}

/** @param {Entry} entry */
const unclearPlayerAnswers = (entry) => [
  whoButtons(entry),
  link(say("Roster"), linkTo("roster")),
  fix(entry),
];

/** @param {Entry} entry */
function twoTablesAnswers(entry) {
  const namesakes = (entry.players ?? []).map((player) => {
    const label = fillIn(say("This {name} is another person"), { name: named(player) });
    return decisionButton(label, entry, { kind: "namesake", player, counts_as: `${player} (2)` });
  });
  return [namesakes, dismissButton(say("Both count"), entry), fix(entry)];
}

/** @param {Entry} entry */
function dateAnswers(entry) {
  const { file: name = "", match, choices, date } = entry;
  /** @param {string} taken */
  const label = (taken) => say("It is {date}", { date: day(taken, true) });
  const orders = Object.entries(choices ?? {}).map(([order, taken]) =>
    button(label(taken), () => changeSettings({ date_order: order })),
  );
  return [
    choices ? orders : dismissButton(date ? label(date) : say("It is fine"), entry),
    isUnsaved() || choices
      ? fix(entry)
      : button(say("Another day…"), () => openDate({ name, match })),
  ];
}

/** @type {Record<string, ((entry: Entry) => Child) | undefined>} By the entry's code. */
const ANSWERS = {
  ...{ duplicate: copyAnswers, possible_duplicate: copyAnswers, similar_names: nameAnswers },
  ...{ adjustment_repeated: twiceAnswers, adjustment_doubled: twiceAnswers },
  ...{ date_assumed: dateAnswers, date_missing: dateAnswers, two_tables: twoTablesAnswers },
  ...{ player_unknown: unknownPlayerAnswers, player_unclear: unclearPlayerAnswers },
  hand_unscored: (entry) => [
    decisionButton(say("Count it as written"), entry),
    dismissButton(say("Leave the hand out"), entry),
    fix(entry),
  ],
  match_short: (entry) => [
    (isUnsaved() ? dismissButton : decisionButton)(say("Count it as it stands"), entry),
    remove(entry),
    fix(entry),
  ],
  ...{ decision_unplaced: decisionAnswers, award_outdated: decisionAnswers },
  version_unread: ({ file = "", version = 0 }) => [
    button(say("Restore version {version}", { version }), () => revert(file, version)),
    fixLink(file),
  ],
};

/** @param {Entry} entry */
function answersOf(entry) {
  const { code, file = "", id, questions } = entry;
  const answers = ANSWERS[code];
  if (answers) return answers(entry);
  if (questions?.length)
    return [link(say("See the file"), linkTo("fix", file)), removeButton(file)];
  return [fix(entry), id ? dismissButton(say("It is fine"), entry) : remove(entry)];
}

/** @param {Entry} entry */
function entryView(entry) {
  const { code, file = "", match, message, reason, questions = [] } = entry;
  /** @param {string} answer */
  const send = (answer) => changeMatch(file, { answers: [answer] }, say("Saved."));
  const isWaiting = code === "ambiguous" && questions.length > 0;
  return item(
    message ? "doubtful" : "contradiction",
    file
      ? titleOf(file, match)
      : code === "player_unknown"
        ? say("Not on the roster")
        : say("Similar names"),
    isWaiting ? hint(say("It doesn’t count until you answer.")) : el("p", message ?? reason),
    message && reason && questions.length === 0 && hint(reason),
    ["unreadable", "other_game", "duplicate"].includes(code) && hint(say("It is left out.")),
    file && isBeingFixed(file) && el("p.caution", say("Your fix to this file isn’t saved yet.")),
    questions.map((question) => [
      el("p.said", question.message),
      question.cells.length > 0 && hint(say("Cell {cell}", { cell: question.cells[0] })),
      choicesView(question, send),
    ]),
    isDirector() && actions(answersOf(entry)),
  );
}

/** @type {(standings: League, isBrief: boolean) => Child} */
export function attentionView(standings, isBrief) {
  const entries = needingAttention(standings);
  /** @param {Entry[]} visible */
  const draw = (visible) => el("ol", visible.map(entryView));
  const count = entries.length - MOST_ABOVE_STANDINGS;
  const more = sayPlural("See {count} more", "See {count} more", count, { count });
  const list = isBrief
    ? [
        draw(entries.slice(0, MOST_ABOVE_STANDINGS)),
        count > 0 && actions(link(more, linkTo("matches"))),
      ]
    : truncated(entries, draw);
  const title = sayIn("a heading over warnings", "Needs attention");
  return entries.length > 0 && panel("findings no-print", title, list);
}
