// One finding: a sentence to read out, with its rule, proof and assumption behind "Why?".

import { say, sayIn } from "../app/language.js";
import { item } from "./banner.js";
import { actions, el } from "./dom.js";

/** @import { Finding } from "#api" */
/** @import { Child, View } from "./dom.js" */

/** @type {Record<string, string | undefined>} Labels by a finding's code, or else by its kind. */
const LABELS = {
  cards_unknown: say("Ask the table"),
  finding_waived: sayIn("kind of finding", "Withdrawn"),
  illegal: say("Illegal play"),
  contradiction: say("That can’t be right"),
  mismatch: say("Wrong score"),
  notice: sayIn("kind of finding", "Note"),
};

/** @type {(round: string, number: number) => string} */
export const roundName = (round, number) =>
  round === "turn" ? say("Turn {number}", { number }) : say("Trick {number}", { number });

/** @param {Finding} finding It accuses nobody when the record itself may be wrong. */
export const findingLabel = ({ code, kind, doubtful }) =>
  doubtful ? say("Illegal, or a slip?") : (LABELS[code] ?? LABELS[kind] ?? kind);

/** @param {Finding} finding */
export const findingKind = ({ kind, doubtful }) => (doubtful ? "doubtful" : kind);

/** @param {Finding} finding A verdict that an earlier release stored has only the message. */
export const findingText = (finding) => finding.summary ?? finding.message;

/** @param {Finding} finding */
function findingPlace({ kind, hand, trick, turn, params }) {
  if (!hand) return kind === "mismatch" ? say("Final totals") : "";
  // A revoke's own sentence names its trick.
  const round = turn ? roundName("turn", turn) : trick && !params["trick"] && roundName("", trick);
  return [say("Hand {number}", { number: hand }), round].filter(Boolean).join(" · ");
}

/** @param {Finding} finding */
export const reasonsOf = ({ rule, proof, assumption }) =>
  [rule, proof, assumption].flatMap((text) => (text ? el("p", text) : []));

/** @type {(finding: Finding, ...buttons: Child[]) => View} */
export const findingView = (finding, ...buttons) =>
  item(
    findingKind(finding),
    [findingLabel(finding), findingPlace(finding)].filter(Boolean).join(" · "),
    el("p.said", findingText(finding)),
    reasonsOf(finding).length > 0 &&
      el("details.why", el("summary", say("Why?")), reasonsOf(finding)),
    actions(buttons),
  );

/** @type {(question: string, place: string, ...children: Child[]) => View} */
export const questionView = (question, place, ...children) =>
  item(
    "doubtful",
    [say("Ask the table"), place].filter(Boolean).join(" · "),
    el("p.said", question),
    children,
  );
