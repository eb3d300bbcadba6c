// The headline of an answer, with a sign that shows at a glance whether all is well.

import { undo } from "../actions/editing.js";
import { say } from "../language.js";
import { button, el } from "./dom.js";
import { sentences } from "./words.js";

/**
 * @import { Verdict } from "#api"
 * @import { Child } from "./dom.js"
 * @typedef {keyof typeof SIGNS} Mood
 */

export const SIGNS = { good: "✓", bad: "!", doubtful: "?", unfinished: "…" };
const LONG_HEADING = 70;

/**
 * A verdict is "good" only if the match is finished and valid, with no play in doubt.
 * @type {(verdict: Verdict) => Mood}
 */
export function moodOf({ valid, finished, findings }) {
  if (findings.some(({ doubt }) => doubt)) return "doubtful";
  if (!valid) return "bad";
  return finished ? "good" : "unfinished";
}

/** @type {(mood: Mood, heading: string, ...children: Child[]) => HTMLElement} */
export const banner = (mood, heading, ...children) =>
  el(
    "section",
    { class: `panel ruling ${mood}` },
    el("span", { class: "sign", "aria-hidden": "true" }, SIGNS[mood]),
    el("h2", { class: heading.length > LONG_HEADING && "long" }, heading),
    el("div", {}, children),
  );

/**
 * Confirms a repair beside the ruling, because on a phone the editor is out of sight.
 * @param {string} [message]
 */
export const repairedView = (message) =>
  message &&
  el(
    "p",
    { class: "mended" },
    el("span", {}, sentences(message, say("Save to keep it."))),
    button(say("Undo the correction"), undo),
  );
