// Shows this phone's version of a hand beside the league's, for the user to pick one.

import { say, sayIn } from "../../app/language.js";
import { actions, button, el } from "../../components/dom.js";
import { table } from "../../components/table.js";
import { named, plusOrMinus, signed } from "../../components/words.js";
import { asText } from "../league/merging.js";
import { choose } from "../league/saving.js";
import { ownCopy } from "../league/sharing.js";
import { lookUp } from "../live/checking.js";
import { sharedQuestion } from "../live/questions.js";
import { isBegun, newPage } from "../state/match.js";
import { uploadOf } from "../state/uploads.js";
import { keysView } from "./asks.js";
import { handName } from "./parts.js";

/** @import { Child } from "../../components/dom.js" */
/** @import { Shared } from "../league/merging.js" */
/** @import { Content } from "./content.js" */
/** @import { Match } from "../state/match.js" */

/** @type {(match: Match, side: Shared, over: number | "whole") => (name: string) => Child} */
function figuresOf(match, side, over) {
  const hands = over === "whole" ? side.hands : side.hands.slice(0, over + 1);
  const verdict = lookUp(sharedQuestion(match, side.players, hands));
  if (over === "whole")
    return (name) => (side.players.includes(name) ? signed(verdict?.totals[name]) : "–");
  const [hand, written] = [verdict?.hands[over], side.hands[over]];
  return (name) => {
    const figure = hand?.scores?.[name] ?? written?.["points"]?.[name];
    const penalties = (written?.adjustments ?? []).filter(({ player }) => player === name);
    return [
      verdict && figure === undefined ? "–" : signed(figure),
      penalties.map(({ points }) => el("small", plusOrMinus(Number(points)))),
    ];
  };
}

/** @type {(mine: Shared, theirs: Shared, over: number) => Child} Equal scores can hide these. */
function otherDifferences(mine, theirs, over) {
  const [own, other] = [mine, theirs].map(({ hands }) => hands[over] ?? {});
  const cards = [own, other].map(({ moves }) => JSON.stringify(moves ?? null));
  return [
    own.dealer !== other.dealer &&
      el(
        "p",
        say("The dealer is {mine} here, and {theirs} in the league.", {
          mine: own.dealer ?? "–",
          theirs: other.dealer ?? "–",
        }),
      ),
    cards[0] !== cards[1] && el("p", say("The recorded cards differ.")),
  ];
}

/** @type {(match: Match, sides: Shared[]) => { cells: Child[] }[]} The hands that only one has. */
function unsharedHands(match, sides) {
  const columns = sides.map(({ players, hands }, which) => {
    const verdict = lookUp(sharedQuestion(match, players, hands));
    const others = sides[1 - which].hands.map(asText);
    return hands.map((hand, index) => {
      const shared = others.indexOf(asText(hand));
      if (shared >= 0) return void others.splice(shared, 1);
      const scores = verdict?.hands[index]?.scores;
      const figures = players.flatMap((name) => scores?.[name] ?? []);
      return figures.map(signed).join(" / ") || "–";
    });
  });
  const places = Array.from({ length: Math.max(...columns.map(({ length }) => length)) }).keys();
  return [...places]
    .filter((index) => columns.some((column) => column[index]))
    .map((index) => ({
      cells: [
        say("Hand {number}", { number: index + 1 }),
        ...columns.map((column) => column[index]),
      ],
    }));
}

const RESEATED = say("The director has changed this table’s players.");

/** @param {Match} match */
function isReseated({ id, players }) {
  const theirs = uploadOf(id)?.conflict?.theirs;
  return theirs?.hands.length === 0 && asText(theirs.players) !== asText(players);
}

/** @param {Match} match */
const useTheirs = (match) => button(say("Use the league’s"), () => choose(match, false));

/** @type {(match: Match, index: number) => string} */
const nameOf = (match, index) => handName(match, Math.min(index, match.pages.length - 1));

/** @param {Match} match The user may go on entering the hand, and compare the two afterwards. */
export function overtakenView(match) {
  const { over, isBeingEntered } = (match.league && uploadOf(match.id)?.conflict) ?? {};
  if (!isBeingEntered || typeof over !== "number") return null;
  const hand = nameOf(match, over);
  const text = isReseated(match)
    ? RESEATED
    : say("{hand} has been changed in the league while you were entering it.", { hand });
  return el("section.news.doubtful", { role: "alert" }, el("p", text), actions(useTheirs(match)));
}

/** @type {(match: Match) => Content | null} */
export function conflictContent(match) {
  const conflict = match.league && uploadOf(match.id)?.conflict;
  const mine = conflict && !conflict.isBeingEntered && ownCopy(match);
  if (!conflict || !mine) return null;
  const { over, theirs } = conflict;
  const [own, other] = [mine, theirs].map((side) => figuresOf(match, side, over));
  const rows = [...new Set([...mine.players, ...theirs.players])].map((name) => ({
    cells: [named(name), own(name), other(name)],
  }));
  const counts = [mine, theirs].map(
    ({ hands }) => hands.filter((hand) => !hand.misdeal && isBegun(newPage(hand))).length,
  );
  const title =
    over === "whole"
      ? say("The league has another version of this match")
      : say("{hand} differs in the league", { hand: nameOf(match, over) });
  const header = [sayIn("narrow column", "Player"), say("This phone"), say("The league")];
  const comparison = el(
    "section.news.doubtful.conflict",
    { role: "alert" },
    el("h2", isReseated(match) ? RESEATED : title),
    table(
      title,
      header,
      over === "whole"
        ? [{ cells: [say("Hands"), ...counts] }, ...rows, ...unsharedHands(match, [mine, theirs])]
        : rows,
    ),
    over === "whole"
      ? el("p", say("Any hand that is only in the other version is dropped."))
      : otherDifferences(mine, theirs, over),
  );
  const keepMine = button(say("Keep this phone’s"), () => choose(match, true));
  return {
    table: comparison,
    prompt: say("Which is right?"),
    keys: keysView("few", keepMine, useTheirs(match)),
  };
}
