// The director's buttons and dialogs for a penalty, an award, an appeal and a match's date.

import { run } from "../../app/jobs.js";
import { say, sayIn } from "../../app/language.js";
import { closePopups, openPopup } from "../../app/popups.js";
import { state } from "../../app/store.js";
import {
  awardFields,
  penaltyFields,
  penaltyIn,
  reasonField,
  scoresIn,
} from "../../components/decisions.js";
import { button, el, hint, panel } from "../../components/dom.js";
import { form, input, radios, select, textOf } from "../../components/fields.js";
import { dated, labelled, named, sentences, today } from "../../components/words.js";
import * as leagues from "../../server/leagues.js";
import { decide, takeBack } from "../actions/directing.js";

/** @import { Decision, DecisionRequest, KeptVerdict } from "#api" */
/** @import { Child } from "../../components/dom.js" */
/** @import { Choices } from "../../components/fields.js" */

/** @typedef {{ name: string, match?: number }} Target A file, and which of its matches. */

/**
 * The dialog stays open until the decision is saved, so that a refusal loses nothing typed.
 * @type {(target: Target, title: string, label: string, read: (values: FormData) => DecisionRequest, fields: Child) => void}
 */
function openForm({ name, match }, title, label, read, fields) {
  /** @param {FormData} values */
  const send = (values) => decide(name, { ...read(values), match }, closePopups);
  const refusal = () => el("p.objection", { role: "alert" }, state.failure?.advice);
  openPopup(title, () => form(label, send, hint(named(name)), fields, refusal()));
}

/** @type {(verdict: KeptVerdict) => Choices} Each hand whose scores count, by its place. */
const handChoices = ({ hands }) =>
  hands.flatMap(({ number, status }, index) =>
    status === "void" ? [] : [[index + 1, say("Hand {number}", { number })]],
  );

/** @type {(target: Target, verdict: KeptVerdict) => void} */
function openPenalty(target, verdict) {
  const hands = handChoices(verdict);
  /** @param {FormData} values */
  function read(values) {
    const penalty = penaltyIn(values);
    const hand = Number(values.get("hand")) || undefined;
    return { kind: penalty.points > 0 ? "bonus" : "penalty", hand, ...penalty };
  }
  const label = sayIn("which hand a penalty is entered with", "It counts with");
  openForm(target, say("A penalty"), say("Save the penalty"), read, [
    penaltyFields(verdict.players, true),
    reasonField(true),
    hands.length > 0 && select(label, "hand", hands, hands.at(-1)?.[0]),
  ]);
}

/** @type {(target: Target, verdict: KeptVerdict) => void} */
function openAward(target, verdict) {
  const [hands, title] = [handChoices(verdict), say("Award scores")];
  if (hands.length === 0)
    return openPopup(title, () => el("p", say("This match has no hand yet.")));
  const unscored = verdict.hands.findIndex(({ status }) => status === "unscorable") + 1;
  /** @param {FormData} values */
  const read = (values) => ({
    ...{ kind: "award", hand: Number(values.get("hand")), reason: textOf(values, "reason") },
    scores: scoresIn(values, verdict.players),
  });
  return openForm(target, title, say("Award these scores"), read, [
    select(say("Which hand"), "hand", hands, unscored || hands.at(-1)?.[0]),
    awardFields(verdict.players),
    reasonField(true),
  ]);
}

/** @type {(target: Target, verdict: KeptVerdict) => void} */
function openAppeal(target, { findings, hands }) {
  const open = findings.filter(({ kind, hand }) => hand && ["illegal", "mismatch"].includes(kind));
  const title = say("An appeal");
  if (open.length === 0)
    return openPopup(title, () => el("p", say("This match has no finding to appeal against.")));
  /** @param {FormData} values */
  function read(values) {
    const { code, player, move, hand: number } = open[Number(values.get("finding"))];
    // A redeal has the same number as the void hand before it.
    const hand = hands.map((judged) => judged.number).lastIndexOf(number ?? 0) + 1;
    return { kind: "waiver", hand, code, player, move, reason: textOf(values, "reason") };
  }
  /** @type {Choices} */
  const choices = open.map(({ hand, summary }, index) => {
    const place = say("Hand {number}", { number: hand ?? 0 });
    return [`${index}`, labelled(place, summary)];
  });
  return openForm(target, title, say("Uphold the appeal"), read, [
    el(
      "div.appeals",
      radios(say("The finding to withdraw"), "finding", choices, open[1] ? undefined : "0"),
    ),
    hint(
      say(
        "It then counts against nobody, and any revoke penalty is given back. The hand’s scores stay as they are.",
      ),
    ),
    reasonField(true),
  ]);
}

/** @param {Target} target */
export function openDate(target) {
  const field = input(say("It was played on"), {
    type: "date",
    name: "date",
    required: true,
    max: today(),
  });
  /** @param {FormData} values */
  const read = (values) => ({ kind: "date", date: textOf(values, "date") });
  openForm(target, say("The match’s date"), say("Save"), read, field);
}

/** @param {Target} target */
export function decisionButtons(target) {
  /** @param {typeof openPenalty} open */
  const withLatestVerdict = (open) => () =>
    run(say("One moment…"), async () => {
      const query = { detail: "summary", match: target.match };
      open(target, await leagues.match(state.league.access, target.name, query));
    });
  return [
    button(say("Penalty"), withLatestVerdict(openPenalty)),
    button(sayIn("button: set a hand’s scores", "Award"), withLatestVerdict(openAward)),
    button(sayIn("button: withdraw a finding", "Appeal"), withLatestVerdict(openAppeal)),
  ];
}

/** @type {(name: string, decisions: Decision[]) => Child} */
export function decisionsView(name, decisions) {
  const lines = decisions.map(({ id, message, time, gone }) =>
    el(
      "p.decision",
      el(
        "span",
        message,
        el("small", sentences(dated(time), gone && say("(What it was about is gone.)"))),
      ),
      button(say("Take it back"), () => takeBack(name, id)),
    ),
  );
  const about = hint(
    say("They apply on top of the table’s record, and no new version removes them."),
  );
  return lines.length > 0 && panel("", say("Your decisions"), about, lines);
}
