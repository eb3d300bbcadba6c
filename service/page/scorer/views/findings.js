// Lists findings, each after the question that it depends on.

import { el } from "../../components/dom.js";
import { findingView, questionView } from "../../components/finding.js";

/** @import { Finding } from "#api" */
/** @import { View } from "../../components/dom.js" */

/** @type {(findings: Finding[], asked: (string | undefined)[]) => View} `asked` is shown elsewhere. */
export function findingList(findings, asked) {
  const items = findings.map((finding, index) => {
    const question = finding.doubt?.question;
    const earlier = [...asked, ...findings.slice(0, index).map(({ doubt }) => doubt?.question)];
    return [
      question && !earlier.includes(question) && questionView(question, ""),
      findingView(finding),
    ];
  });
  return el("div.findings", el("ol", items));
}
