// The buttons that answer each kind of entry in the list of what needs attention.

import { say, sayIn } from "../../app/language.js";
import { button, link } from "../../components/dom.js";
import { day, fillIn, named } from "../../components/words.js";
import {
  changeSettings,
  decide,
  dismiss,
  merge,
  revert,
  takeBack,
  withdraw,
} from "../actions/directing.js";
import { addPlayers, asOnePlayer } from "../event/actions.js";
import { choosePlayer } from "../event/views/roster.js";
import { isUnsaved, linkTo } from "../state.js";
import { openDate } from "./deciding.js";
import { fixLink, removeButton } from "./parts.js";

/** @import { DecisionRequest } from "#api" */
/** @import { Child, View } from "../../components/dom.js" */
/** @import { Entry } from "./attention.js" */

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
export function answersOf(entry) {
  const { code, file = "", id, questions } = entry;
  const answers = ANSWERS[code];
  if (answers) return answers(entry);
  if (questions?.length)
    return [link(say("See the file"), linkTo("fix", file)), removeButton(file)];
  return [fix(entry), id ? dismissButton(say("It is fine"), entry) : remove(entry)];
}
