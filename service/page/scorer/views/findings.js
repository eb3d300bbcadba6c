// Findings, each under a heading that doesn't accuse anyone whom the record may have wronged.

import { say, sayIn } from "../../language.js";
import { el } from "../../views/dom.js";

/** @import { Finding } from "#api" */

/** @param {Finding} finding */
export const moodOf = ({ kind, doubtful }) => (doubtful || kind === "notice" ? "doubtful" : "bad");

/** @param {Finding} finding */
export function findingHeading({ kind, doubtful }) {
  if (kind === "illegal") return doubtful ? say("Illegal, or a slip?") : say("Illegal play");
  return kind === "notice"
    ? sayIn("heading of a finding that is no fault", "Note")
    : say("That can’t be right");
}

/** @param {Finding[]} findings */
export const findingsView = (findings) =>
  findings.map((one) =>
    el("p", { class: `found ${moodOf(one)}` }, el("b", {}, findingHeading(one)), " ", one.message),
  );
