// One record's verdict: the ruling and its link, the findings and the scores.

import { linkTo } from "../actions/links.js";
import { state } from "../state/store.js";
import { banner, mendedView, moodOf } from "./banner.js";
import { button, el, hint } from "./dom.js";
import { findingsView } from "./findings.js";
import { scoreSheet } from "./scores/sheet.js";
import { dated, joined, named, optionValue } from "./words.js";

/**
 * @import { Game, Verdict } from "#api"
 * @import { Ruling } from "../state/store.js"
 */

const SPEAK_FOR_THEMSELVES = ["event", "title", "date"];

/**
 * The options that aren't the usual ones, wherever they were given.
 * @type {(verdict: Verdict, game: Game) => string}
 */
const houseRules = (verdict, game) =>
  Object.entries(verdict.options)
    .filter(([, value]) => value !== null)
    .filter(([name, value]) => optionValue(value) !== optionValue(game.options[name]?.default))
    .map(([name, value]) => `${name} ${optionValue(value)}`)
    .join(", ");

/** @type {(verdict: Verdict, games: Game[]) => HTMLElement} */
function aboutView(verdict, games) {
  const { name, match } = state.work.draft;
  const game = games.find((one) => one.game === verdict.game);
  const labels = Object.entries(verdict.meta ?? {})
    .filter(([, value]) => typeof value !== "object")
    .map(([key, value]) => (SPEAK_FOR_THEMSELVES.includes(key) ? `${value}` : `${key} ${value}`));
  const title = game ? [game.name, houseRules(verdict, game)] : [verdict.game];
  const parts = [...title, name, match ? `match ${match}` : "", ...labels];
  return el("p", { class: "about" }, joined(parts.filter(Boolean).map(named), " · "));
}

/** @type {(id: string | undefined, expires: Ruling["expires"]) => HTMLElement} */
function sharing(id, expires) {
  const print = button("Print", () => window.print());
  if (!id || !expires) {
    const why = hint("This verdict couldn’t be stored, so it has no link.");
    return el("div", { class: "share" }, print, why);
  }
  const link = el("input", { readonly: true, "aria-label": "Link to this verdict" });
  link.value = linkTo(id);
  const copy = button("Copy link", async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      copy.textContent = "Copied ✓";
    } catch {
      // Browsers offer the clipboard on https only, and a club's own server may not have it.
      copy.textContent = document.execCommand("copy") ? "Copied ✓" : "Copy it by hand";
    }
  });
  const until = `The link expires on ${dated(expires)}.`;
  const terms = hint(until, " Anyone who has it can read the verdict and the log.");
  return el("div", { class: "share" }, link, copy, print, terms);
}

/**
 * @param {Ruling} ruling
 * @param {Verdict} verdict
 * @param {Game[]} games
 */
export function verdictView({ text, expires, mended }, verdict, games) {
  const { ruling, findings } = verdict;
  // A ruling that opens with a question for the table has that alone as its heading.
  const question = findings.find(({ doubt }) => doubt)?.doubt?.question;
  const end = question ? ruling.indexOf(question) + question.length : ruling.length;
  return [
    banner(
      moodOf(verdict),
      ruling.slice(0, end),
      end < ruling.length && el("p", {}, ruling.slice(end)),
      aboutView(verdict, games),
      mendedView(mended),
      sharing(verdict.id, expires),
    ),
    findingsView(verdict, text.split("\n")),
    scoreSheet(verdict),
  ];
}
