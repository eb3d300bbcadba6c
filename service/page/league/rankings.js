// The words for each way to rank players and for each ranking setting. The service defines them.

import { LANGUAGE, say, sayIn } from "../app/language.js";
import { input, select, textOf, tickBox } from "../components/fields.js";
import { signed } from "../components/words.js";

/** @import { KeptLeague, LeagueChange } from "#api" */
/** @import { Child } from "../components/dom.js" */

/** @type {(options: Intl.NumberFormatOptions) => (figure: unknown) => string} */
function formatter(options) {
  const format = new Intl.NumberFormat(LANGUAGE, { ...options, useGrouping: false });
  return (figure) => (typeof figure === "number" ? format.format(figure).replace("-", "−") : "–");
}

export const decimal = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2 });

/**
 * In the order of their columns.
 * @type {Record<string, { button: string, name: string, column: string, text: (figure: unknown) => string }>}
 */
export const CRITERIA = {
  place_points: {
    ...{ button: sayIn("rank by", "place points"), name: say("Place points") },
    column: sayIn("narrow column", "Place points"),
    text: formatter({ maximumFractionDigits: 3 }),
  },
  win_rate: {
    ...{ button: sayIn("rank by", "win rate"), name: say("Win rate") },
    column: sayIn("narrow column", "Win rate"),
    text: formatter({ style: "percent", maximumFractionDigits: 1 }),
  },
  rating: {
    ...{ button: sayIn("rank by", "rating"), name: say("Rating") },
    ...{ column: sayIn("narrow column", "Rating"), text: decimal },
  },
  average: {
    ...{ button: sayIn("rank by", "average"), name: say("Average a hand") },
    // Translators: the average score for one hand.
    ...{ column: sayIn("narrow column", "A hand"), text: decimal },
  },
  total: {
    ...{ button: sayIn("rank by", "total"), name: say("Total") },
    ...{ column: sayIn("narrow column", "Total"), text: signed },
  },
  wins: {
    ...{ button: sayIn("rank by", "wins"), name: say("Wins") },
    ...{ column: sayIn("narrow column", "Wins"), text: signed },
  },
};

/** @type {Record<string, string>} The rankings that a form offers. */
const ORDERS = {
  total: CRITERIA["total"].name,
  "total,wins": say("Total, then wins"),
  "wins,total": say("Wins, then total"),
  "place_points,total": say("Place points, then total"),
  ...Object.fromEntries(Object.entries(CRITERIA).map(([key, { name }]) => [key, name])),
};

/** @param {string} rankBy An app may have set an order that the page doesn't offer. */
export const orderInWords = (rankBy) =>
  ORDERS[rankBy] ??
  rankBy
    .split(",")
    .map((key) => CRITERIA[key].name)
    .join(" › ");

/** @type {(rankBy: string, row: object) => { name: string, text: string }[]} */
export const figuresOf = (rankBy, row) =>
  [...new Set([...rankBy.split(","), "total"])].map((key) => ({
    name: CRITERIA[key].column,
    text: CRITERIA[key].text(/** @type {Record<string, unknown>} */ (row)[key]),
  }));

/** @param {string} chosen */
export const rankingField = (chosen) =>
  select(
    say("Rank by"),
    "rank_by",
    Object.entries({ ...ORDERS, [chosen]: orderInWords(chosen) }),
    chosen,
  );

/** @type {(label: string, about?: string) => (name: string, value: any) => Child} */
const countField = (label, about) => (name, value) =>
  input(
    label,
    { name, defaultValue: value || "", type: "number", min: 0, inputmode: "numeric" },
    about,
  );

/** @type {[string, string][]} */
const DATE_ORDERS = [
  ["", say("Ask if it isn’t clear")],
  ["day_first", say("Day, month, year")],
  ["month_first", say("Month, day, year")],
  ["year_first", say("Year, month, day")],
];

/** @type {Record<string, { usual: unknown, word: string, field: (name: string, value: any) => Child }>} */
export const SETTINGS = {
  rank_by: {
    ...{ usual: "total", word: sayIn("a league’s setting", "ranking") },
    field: (_, value) => rankingField(value),
  },
  place_points: {
    ...{ usual: "4,3,2,1", word: sayIn("a league’s setting", "place points") },
    field: (name, value) =>
      input(
        say("Points for each place"),
        { name, defaultValue: (value ?? "").replaceAll(",", ", "), placeholder: "4, 3, 2, 1" },
        say("From the first place down. A table of another size gets the same range."),
      ),
  },
  min_hands: {
    ...{ usual: 0, word: sayIn("a league’s setting", "hands to be ranked") },
    field: countField(say("Hands needed to be ranked")),
  },
  best: {
    ...{ usual: null, word: sayIn("a league’s setting", "best matches") },
    field: countField(say("Best matches to count for each player")),
  },
  team_best: {
    ...{ usual: null, word: sayIn("a league’s setting", "best players of a team") },
    field: countField(say("Best players to count for each team")),
  },
  date_order: {
    ...{ usual: null, word: sayIn("a league’s setting", "order in dates") },
    field: (name, value) =>
      select(say("The order in a date such as 6/3/26"), name, DATE_ORDERS, value),
  },
  provisional: {
    ...{ usual: true, word: sayIn("a league’s setting", "unfinished matches") },
    field: (name, value) =>
      tickBox(say("Count the hands so far of unfinished matches"), { name, defaultChecked: value }),
  },
};

/** @typedef {Pick<KeptLeague, "rank_by" | "place_points" | "min_hands" | "best" | "team_best" | "date_order" | "provisional">} RankingSettings */

export const USUAL_RANKING = /** @type {RankingSettings} */ (
  Object.fromEntries(Object.entries(SETTINGS).map(([name, { usual }]) => [name, usual]))
);

/** @param {Record<string, unknown>} league */
export const rankingFields = (league) =>
  Object.entries(SETTINGS).map(([name, { field }]) => field(name, league[name]));

/** @type {(values: FormData) => LeagueChange} An empty field gives the default. */
export const rankingIn = (values) =>
  Object.fromEntries(
    Object.entries(SETTINGS).map(([name, { usual }]) => {
      const text = textOf(values, name);
      if (typeof usual === "boolean") return [name, values.has(name)];
      return [name, /^\d+$/.test(text) ? Number(text) || usual : text || usual];
    }),
  );
