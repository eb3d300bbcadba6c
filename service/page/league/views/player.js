// One player's season.

import { button, el, hint, panel } from "../../views/dom.js";
import { decimal } from "../../views/standings.js";
import { table } from "../../views/tables.js";
import { day, named, signed } from "../../views/words.js";
import { actions, atFirst, playerLink, rulingLink } from "./parts.js";

/**
 * @import { Child } from "../../views/dom.js"
 * @import { Page } from "../store.js"
 */

/** @type {(title: string, about: string, header: string[], rows: Child[][]) => Child} */
function section(title, about, header, rows) {
  /** @param {Child[]} cells */
  const rowView = ([first, ...rest]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("span", {}, first)),
      rest.map((cell) => el("td", {}, cell)),
    );
  return (
    rows.length > 0 &&
    panel(
      "",
      title,
      hint(about),
      atFirst(rows, (some) => table(title, header, some.map(rowView))),
    )
  );
}

/** @param {Page} page */
export function playerView({ career }) {
  if (!career) return null;
  const { bids, illegal_plays: illegal, doubtful_plays: doubted } = career;
  const figures = {
    Rank: career.rank ?? "Unranked",
    Total: signed(career.total),
    "A hand": decimal(career.average),
    Rating: decimal(career.rating),
    Wins: `${career.wins} of ${career.matches}`,
    Hands: career.hands,
    ...(bids > 0 && { "Bids made": `${career.bids_made} of ${bids}` }),
    "Illegal plays": doubted > 0 ? `${illegal}, with ${doubted} in doubt` : illegal,
  };
  const form = career.form
    .toReversed()
    .map((one) => [
      el("a", { href: rulingLink(one.file, one.match) }, day(one.date, true)),
      one.provisional ? "playing" : [one.won && "★ ", one.place ?? "–"],
      signed(one.total),
      decimal(one.rating),
    ]);
  return [
    el(
      "section",
      { class: "panel" },
      el("h2", {}, named(career.player)),
      el(
        "dl",
        { class: "figures" },
        Object.entries(figures).map(([name, figure]) =>
          el("div", {}, el("dt", {}, name), el("dd", {}, figure)),
        ),
      ),
      actions(button("Print", () => window.print())),
    ),
    section(
      "Form",
      "The latest match first. ★ is a win.",
      ["Match", "Place", "Total", "Rating"],
      form,
    ),
    section(
      "Head to head",
      "How often they finished ahead of each opponent.",
      ["Against", "Matches", "Ahead", "Level", "Behind"],
      career.head_to_head.map((one) => [
        playerLink(one),
        one.matches,
        one.ahead,
        one.level,
        one.behind,
      ]),
    ),
    section(
      "Best partners",
      "What they scored in the hands that they played together.",
      ["With", "Hands", "Total", "A hand"],
      career.partners.map((one) => [
        playerLink(one),
        one.hands,
        signed(one.total),
        decimal(one.average),
      ]),
    ),
  ];
}
