// The view of one player's results over the season.

import { say, sayIn } from "../../app/language.js";
import { actions, el, hint, link, panel, printButton } from "../../components/dom.js";
import { table } from "../../components/table.js";
import { day, named, signed } from "../../components/words.js";
import { decimal } from "../rankings.js";
import { linkTo } from "../state.js";
import { playerLink, truncated } from "./parts.js";

/** @import { Child } from "../../components/dom.js" */
/** @import { Page } from "../state.js" */

/** @type {(title: string, about: string, header: string[], rows: Child[][]) => Child} */
function section(title, about, header, rows) {
  const list = truncated(rows, (visible) =>
    table(
      title,
      header,
      visible.map((cells) => ({ cells })),
    ),
  );
  return rows.length > 0 && panel("", title, hint(about), list);
}

/** @type {(count: number, all: number) => string} */
const outOf = (count, all) =>
  // Translators: as in 3 wins of 8 matches.
  say("{count} of {all}", { count, all });

/** @type {Record<string, string | undefined>} Why a match has no places yet. */
const PROGRESS = {
  in_play: sayIn("a match isn’t over", "playing"),
  short: sayIn("a match stopped before its end", "cut short"),
  unscored: sayIn("a match has a hand that can’t be scored", "unscored"),
};

/** @param {Page} page */
export function playerView({ career }) {
  if (!career) return null;
  const { bids, doubtful_plays: doubted } = career;
  const illegal = career.illegal_plays - doubted;
  /** @type {([string, Child] | false)[]} */
  const figures = [
    [say("Rank"), career.rank ?? say("Unranked")],
    [say("Total"), signed(career.total)],
    [sayIn("average score", "A hand"), decimal(career.average)],
    [say("Rating"), decimal(career.rating)],
    [say("Wins"), outOf(career.wins, career.matches)],
    [say("Hands"), career.hands],
    // Translators: contracts that the player fulfilled.
    bids > 0 && [say("Bids made"), outOf(career.bids_made, bids)],
    [
      say("Illegal plays"),
      doubted > 0 ? say("{count}, and {doubted} in doubt", { count: illegal, doubted }) : illegal,
    ],
  ];
  const form = [...career.form].reverse().map((match) => [
    link(day(match.date, true) || say("No date"), linkTo("match", match.file, match.match), {
      class: "day",
    }),
    match.provisional ? PROGRESS[match.progress] : [match.won && "★ ", match.place ?? "–"],
    signed(match.total),
    decimal(match.rating),
  ]);
  return [
    el(
      "section.panel",
      el("h2", named(career.player)),
      el(
        "dl.figures",
        figures
          .filter((figure) => figure !== false)
          .map(([name, figure]) => el("div", el("dt", name), el("dd", figure))),
      ),
      actions(printButton()),
    ),
    section(
      sayIn("a player’s latest results", "Form"),
      say("The latest match first. ★ is a win."),
      [
        say("Match"),
        sayIn("in a match’s result", "Place"),
        say("Total"),
        sayIn("narrow column", "Rating"),
      ],
      form,
    ),
    section(
      say("Head to head"),
      say("How often they finished ahead of each opponent."),
      [
        sayIn("a column of opponents", "Against"),
        say("Matches"),
        sayIn("times finished, against an opponent", "Ahead"),
        sayIn("times finished, against an opponent", "Level"),
        sayIn("times finished, against an opponent", "Behind"),
      ],
      career.head_to_head.map((rival) => [
        playerLink(rival),
        rival.matches,
        rival.ahead,
        rival.level,
        rival.behind,
      ]),
    ),
    section(
      say("Best partners"),
      say("What they scored in the hands that they played together."),
      [
        sayIn("a column of partners", "With"),
        say("Hands"),
        say("Total"),
        sayIn("average score", "A hand"),
      ],
      career.partners.map((partner) => [
        playerLink(partner),
        partner.hands,
        signed(partner.total),
        decimal(partner.average),
      ]),
    ),
  ];
}
