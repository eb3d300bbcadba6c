// Shows findings. A heading doesn't accuse a player when the record itself may be wrong.

import { say, sayIn } from "../../language.js";
import { el } from "../../views/dom.js";

/** @import { Finding } from "#api" */

/** @param {Finding} finding */
export const severityOf = ({ kind, doubtful }) =>
  doubtful || kind === "notice" ? "doubtful" : "bad";

/** @param {Finding} finding */
export function findingHeading({ kind, doubtful }) {
  if (kind === "illegal") return doubtful ? say("Illegal, or a slip?") : say("Illegal play");
  return kind === "notice"
    ? sayIn("heading of a finding that is no fault", "Note")
    : say("That can’t be right");
}

/** @param {Finding[]} findings */
export const findingsView = (findings) =>
  findings.map((finding) => {
    const heading = el("b", {}, findingHeading(finding));
    return el("p", { class: `found ${severityOf(finding)}` }, heading, " ", finding.message);
  });
