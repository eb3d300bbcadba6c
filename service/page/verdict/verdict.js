// One match's verdict: the ruling, the findings, the replay and the scores.

import { gameCalled } from "../app/games.js";
import { say, sayIn } from "../app/language.js";
import { state } from "../app/store.js";
import { banner } from "../components/banner.js";
import { el, hint } from "../components/dom.js";
import { rulesInWords, valueAsText } from "../components/house-rules.js";
import { dated, fillIn, joined, named, sentences } from "../components/words.js";
import { replayView } from "./replay/viewer.js";
import { scoreSheetView } from "./sheet.js";

/** @import { Verdict } from "#api" */
/** @import { Mood } from "../components/banner.js" */
/** @import { Child, View } from "../components/dom.js" */

/**
 * A verdict is "good" only if the match is finished and valid, with no play in doubt.
 * @type {(verdict: Verdict) => Mood}
 */
function moodOf({ valid, finished, findings }) {
  if (findings.some(({ doubt }) => doubt)) return "doubtful";
  if (!valid) return "bad";
  return finished ? "good" : "unfinished";
}

/** @type {Record<string, string | undefined>} By the key in a record's `meta`. */
const META_LABELS = {
  table: sayIn("about a match", "table {value}"),
  time: sayIn("about a match", "time {value}"),
  club: sayIn("about a match", "club {value}"),
  venue: sayIn("about a match", "venue {value}"),
  place: sayIn("about a match", "place {value}"),
  round: sayIn("about a match", "round {value}"),
  session: sayIn("about a match", "session {value}"),
  director: sayIn("about a match", "director {value}"),
  scorer: sayIn("about a match", "scorer {value}"),
  note: sayIn("about a match", "note {value}"),
  notes: sayIn("about a match", "notes {value}"),
};

/** @type {(key: string, value: string) => Child} */
function metaView(key, value) {
  if (["date", "started"].includes(key) && /^\d{4}-\d\d-\d\d \d\d:\d\d$/.test(value))
    return dated(value);
  if (["event", "title", "date", "started"].includes(key)) return named(value);
  const label = Object.hasOwn(META_LABELS, key) && META_LABELS[key];
  return label ? fillIn(label, { value: named(value) }) : named(`${key} ${value}`);
}

/** @type {(verdict: Verdict, name: string) => View} */
function aboutView({ game: slug, options, meta }, name) {
  const game = gameCalled(slug);
  const unusual = Object.entries(options).filter(
    ([rule, value]) =>
      value !== null && valueAsText(value) !== valueAsText(game?.options[rule]?.default),
  );
  const labels = Object.entries(meta ?? {}).flatMap(([key, value]) =>
    typeof value === "object" ? [] : [metaView(key, String(value))],
  );
  const title = game ? [game.title, ...rulesInWords(game, Object.fromEntries(unusual))] : [];
  return el("p.about", joined([...title, ...(name ? [named(name)] : []), ...labels], " · "));
}

/**
 * @param {Verdict} verdict
 * @param {{ name: string, notes: Child, findings: Child, share?: Child }} parts
 */
export function verdictView(verdict, { name, notes, findings, share }) {
  const unchecked = sentences(...verdict.unchecked.map(({ message }) => message));
  const isSummary = verdict.hands.some((hand) => !hand.breakdown);
  return [
    banner(
      moodOf(verdict),
      // A link may hold a verdict of an earlier release, which has no summary.
      verdict.summary ?? verdict.ruling,
      unchecked && verdict.summary && el("p.small-print", unchecked),
      aboutView(verdict, name),
      isSummary && hint(say("This match is too long to be shown with its replay and its working.")),
      notes,
    ),
    findings,
    replayView(verdict),
    scoreSheetView(verdict, state.isPrinting),
    share,
  ];
}
