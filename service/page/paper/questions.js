// Asks what to do where a sheet doesn't fit what the league has. Each resolves to null on Cancel.

import { say, sayPlural } from "../app/language.js";
import { ask } from "../app/popups.js";
import { el, hint } from "../components/dom.js";
import { COMMA, joined, labelled, listedText, named, signed } from "../components/words.js";
import * as leagues from "../server/leagues.js";

/** @import { CheckedSheet, Decision, Verdict } from "#api" */
/** @import { Access } from "../server/leagues.js" */
/** @import { Data } from "./saving.js" */

/** @type {(printed: string[], seated: string[]) => Promise<string[] | null>} */
export async function askWhoPlayed(printed, seated) {
  if (JSON.stringify(printed) === JSON.stringify(seated)) return printed;
  const isForeign = !printed.some((name) => seated.includes(name));
  const mayMove = printed.length === seated.length && !isForeign;
  const moves = printed.flatMap((old, seat) =>
    old === seated[seat]
      ? []
      : el("li", say("The column of {old} would count for {now}.", { old, now: seated[seat] })),
  );
  const advice = [
    el("p", say("On the sheet: {names}", { names: listedText(printed) })),
    el("p", say("In the league: {names}", { names: listedText(seated) })),
    isForeign && el("p.caution", say("No name is the same, so it may be another league’s sheet.")),
    mayMove && [el("p", say("If you count it by the league’s seats:")), el("ul", moves)],
  ];
  const answer = await ask(say("The players differ"), advice, {
    printed: say("Count it for the names on the sheet"),
    ...(mayMove && { seated: say("Count it by the league’s seats") }),
    "": say("Cancel"),
  });
  return { printed, seated }[answer] ?? null;
}

/**
 * A table often writes down a penalty that the director has entered, which would then count twice.
 * @param {CheckedSheet["cells"]} cells
 * @param {string[]} printed
 * @param {string[]} players Those whom the printed names stand for.
 * @param {Decision[]} decisions
 */
export async function withoutRepeatedPenalties(cells, printed, players, decisions) {
  const hasHands = cells.some(({ hand, value }) => hand && value !== null && value !== false);
  const result = cells.map((cell) => ({ ...cell }));
  for (const cell of result.filter(({ field, value }) => field === "penalty" && value)) {
    const [name, points] = [
      players[printed.indexOf(cell.player ?? "")],
      Math.abs(Number(cell.value)),
    ];
    // The amount is compared too, as a fixed pair has one box.
    const similar = decisions.filter(
      (given) => given.kind === "penalty" && (given.player === name || given.points === -points),
    );
    if (similar.length === 0) continue;
    const advice = [
      el(
        "p",
        say("The sheet takes {points} off {name}. The director has already given:", {
          points,
          name,
        }),
      ),
      el(
        "ul",
        similar.map(({ message }) => el("li", message)),
      ),
    ];
    const choices = {
      same: say("It is the same one"),
      more: say("It is a new one"),
      "": say("Cancel"),
    };
    const answer = await ask(say("Is the penalty a new one?"), advice, choices);
    if (!answer) return null;
    if (answer === "more") continue;
    cell.value = null;
    // With no hands the total itself counts, and the director's penalty comes off it again.
    const total = result.find(({ field, player }) => field === "total" && player === cell.player);
    if (total && !hasHands) total.value = Number(total.value) + points;
  }
  return result;
}

/** @param {Verdict} verdict */
const playedIn = ({ hands }) => hands.filter(({ status }) => status !== "in_progress");

/** @type {(label: string, verdict: Verdict) => import("../components/dom.js").Child} */
function summaryView(label, verdict) {
  const count = playedIn(verdict).length;
  const length = count
    ? sayPlural("{count} hand", "{count} hands", count, { count })
    : say("Only totals");
  const totals = Object.entries(verdict.totals).map(([name, n]) => [
    named(name),
    `\u00a0${signed(n)}`,
  ]);
  return el("p", el("b", labelled(label, length)), el("br"), joined(totals, COMMA));
}

/**
 * Resolves to the saved hands that stay before the sheet's, or to "all" if the sheet adds nothing.
 * @param {Access} access
 * @param {string} name
 * @param {Data} stored
 * @param {Data} sheet
 * @param {number} emptyRows How many rows the sheet leaves empty before its first hand.
 * @returns {Promise<object[] | "all" | null>}
 */
export async function askWhatToKeep(access, name, stored, sheet, emptyRows) {
  /** @param {Data} record */
  const judge = (record) => leagues.check(access, JSON.stringify(record));
  const [saved, written] = await Promise.all([judge(stored), judge(sheet)]);
  const savedCount = playedIn(saved).length;
  if (savedCount === 0 && !stored["totals"]) return [];
  /** @param {Verdict} verdict An unscored hand has only its points to compare. */
  const resultOf = (verdict) =>
    JSON.stringify([
      verdict.totals,
      playedIn(verdict).map(({ scores, points }) => scores ?? points),
    ]);
  const isWhole = playedIn(written).every(({ status }) => status !== "unscorable");
  if (isWhole && resultOf(saved) === resultOf(written)) return "all";
  const count = emptyRows ? Math.min(emptyRows, savedCount) : saved.ended ? 0 : savedCount;
  const isSameTable = JSON.stringify(stored["players"]) === JSON.stringify(sheet["players"]);
  const mayContinue = count > 0 && isSameTable && sheet["hands"].length > 0;
  const advice = [
    el("p", named(name)),
    summaryView(say("In the league"), saved),
    summaryView(say("On the sheet"), written),
    hint(say("Its present version will stay in the history.")),
  ];
  const keep = sayPlural(
    "Keep {count} saved hand, and add the sheet’s",
    "Keep {count} saved hands, and add the sheet’s",
    count,
    { count },
  );
  const answer = await ask(say("This table already has a result"), advice, {
    ...(mayContinue && { keep }),
    replace: say("Replace it"),
    "": say("Cancel"),
  });
  return answer ? stored["hands"].slice(0, answer === "keep" ? count : 0) : null;
}
