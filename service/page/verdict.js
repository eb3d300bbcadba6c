// One record's verdict, or why it couldn't be read.

import { button, el, panel } from "./dom.js";
import * as editor from "./editor.js";
import { findingsView, sourceLine } from "./findings.js";
import { viewer } from "./replay.js";
import { scoreSheet } from "./scores.js";

const SIGNS = { good: "✓", bad: "!", doubtful: "?" };

function banner(mood, heading, ...children) {
  const sign = el("span", { class: "sign", "aria-hidden": "true" }, SIGNS[mood]);
  return el("section", { class: `panel ruling ${mood}` }, sign, el("div", {}, el("h2", {}, heading), children));
}

/** A ruling that opens with a question for the table has that alone as its heading. */
function rulingView({ valid, ruling, findings }, ...children) {
  const question = findings.find(({ doubt }) => doubt)?.doubt.question;
  if (!question) return banner(valid ? "good" : "bad", ruling, children);
  const end = ruling.indexOf(question) + question.length;
  return banner("doubtful", ruling.slice(0, end), el("p", {}, ruling.slice(end)), children);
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
  return [
    rulingView(verdict, el("p", { class: "about" }, about.filter(Boolean).join(" · ")), sharing(verdict.id, expires)),
    findingsView(verdict, replay, repair),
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
    return banner("bad", heading ?? "That didn’t work.", el("p", {}, advice ?? errors[0].message));
  }
  return [
    banner("bad", "This can’t be read yet.", el("p", {}, `Nothing was scored. Put these right ${editor.text() ? "and check" : "in the file, and choose it"} again.`)),
    panel("findings", "What to fix", el("ol", {}, errors.map(fault))),
  ];
}
