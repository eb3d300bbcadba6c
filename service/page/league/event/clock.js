// A round's clock, which counts down by the server's time.

import { say } from "../../app/language.js";
import { change } from "../../app/store.js";
import { el } from "../../components/dom.js";

/** @import { Clock } from "#api" */

/** @type {(clock: Clock, skew: number) => number} */
const secondsLeft = ({ ends, seconds_left }, skew) =>
  ends
    ? Math.max(0, Math.ceil((Date.parse(ends) - Date.now() - skew) / 1000))
    : (seconds_left ?? 0);

/** @type {(clock: Clock | null | undefined, skew: number) => import("../../components/dom.js").Child} */
export function clockView(clock, skew) {
  if (!clock) return null;
  const seconds = secondsLeft(clock, skew);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const kind = seconds === 0 ? "over" : clock.ends ? "ticking" : "paused";
  return el("span.clock", { class: kind, role: "timer" }, seconds > 0 ? time : say("Time is up"));
}

/** Draws the screen again twice a second, while something on it depends on the time. */
export const startTicking = () =>
  setInterval(() => document.querySelector(".ticking") && change(), 500);
