// One record's verdict, or why it couldn't be read.

import { face } from "./cards.js";
import { button, el, panel } from "./dom.js";
import * as editor from "./editor.js";
import { viewer } from "./replay.js";
import { scoreSheet } from "./scores.js";

const KINDS = {
  illegal: "✕ Against the rules",
  contradiction: "? The record can’t be right",
  mismatch: "± Wrong score",
  notice: "Note",
};

function banner(good, heading, ...children) {
  const sign = el("span", { class: "sign", "aria-hidden": "true" }, good ? "✓" : "!");
  return el("section", { class: `panel ruling ${good ? "good" : "bad"}` }, sign, el("div", {}, el("h2", {}, heading), children));
}

function sourceLine({ line, cell }) {
  if (!line) return null;
  const place = el("b", {}, cell ? `Cell ${cell}` : `Line ${line}`);
  const text = editor.line(line)?.trim();
  if (!text) return el("p", { class: "source" }, place);
  return button([place, el("code", {}, text)], () => editor.showLine(line), { class: "source", title: "Show this line" });
}

function repairs(finding, repair) {
  const offer = (suggestion, index) => {
    const label = `Change ${face(suggestion.replace)} to ${face(suggestion.with)} in ${suggestion.place}`;
    return button(label, () => repair(finding, suggestion, label), { class: index === 0 && "primary" });
  };
  return finding.suggestions?.length > 0 && el("div", { class: "actions repairs" }, finding.suggestions.map(offer));
}

function findingView(finding, verdict, replay, repair) {
  const words = [el("span", { class: "kind" }, KINDS[finding.kind] ?? finding.kind), el("span", {}, finding.message)];
  const watch = el("span", { class: "watch" }, "Watch it ›");
  return el(
    "li",
    { class: `finding ${finding.kind}` },
    replay?.canShow(finding)
      ? button([words, watch], () => replay.show(finding), { class: "said" })
      : el("p", { class: "said" }, words),
    sourceLine(finding),
    verdict.source && repairs(finding, repair),
  );
}

function sharing(id, expires) {
  const print = button("Print", () => window.print());
  if (!expires) {
    return el("div", { class: "share" }, print, el("p", { class: "hint" }, "This verdict couldn’t be stored, so it has no link."));
  }
  const link = el("input", { readonly: true, "aria-label": "Link to this verdict", value: new URL(`#v=${id}`, location.href) });
  const copy = button("Copy link", async () => {
    link.select();
    // Browsers offer the clipboard on https only, and a club's own server may not have it.
    if (navigator.clipboard) await navigator.clipboard.writeText(link.value).catch(() => document.execCommand("copy"));
    else document.execCommand("copy");
    copy.textContent = "Copied ✓";
  });
  const until = new Date(expires).toLocaleString([], { dateStyle: "long", timeStyle: "short" });
  const terms = `The link expires on ${until}. Anyone who has it can read the verdict and the log.`;
  return el("div", { class: "share" }, link, copy, print, el("p", { class: "hint" }, terms));
}

export function verdictView(verdict, { title, expires, repair }) {
  const replay = viewer(verdict);
  const meta = Object.entries(verdict.meta ?? {}).filter(([, value]) => typeof value !== "object");
  const about = [...title, ...meta.map(([key, value]) => (["event", "title", "date"].includes(key) ? value : `${key} ${value}`))];
  const findings = verdict.findings.map((finding) => findingView(finding, verdict, replay, repair));
  return [
    banner(verdict.valid, verdict.ruling, el("p", { class: "about" }, about.filter(Boolean).join(" · ")), sharing(verdict.id, expires)),
    findings.length > 0 && panel("findings", "Findings", el("ol", {}, findings)),
    scoreSheet(verdict),
    replay?.node,
  ];
}

export function refusalView({ status, errors }) {
  const unreadable = [400, 413, 415, 422].includes(status);
  const fault = (error) =>
    el(
      "li",
      { class: "finding contradiction" },
      el("p", { class: "said" }, error.parameter === "options" && el("b", {}, "House rules: "), error.message, error.pointer && el("code", {}, error.pointer)),
      sourceLine(error),
    );
  if (!unreadable) {
    const heading = { 401: "A key is needed.", 404: "This link has expired, or is wrong." }[status];
    const advice = { 401: "Try again when you have one.", 404: "Ask for the log, and check it again here." }[status];
    return banner(false, heading ?? "That didn’t work.", el("p", {}, advice ?? errors[0].message));
  }
  return [
    banner(false, "This can’t be read yet.", el("p", {}, `Nothing was scored. Put these right ${editor.text() ? "and check" : "in the file, and choose it"} again.`)),
    panel("findings", "What to fix", el("ol", {}, errors.map(fault))),
  ];
}
