// What a hand of this game asks for, remembered so that one can be begun without an answer.

import { LANGUAGE } from "../../language.js";
import { call } from "../../server/calls.js";
import { key as apiKey } from "../../server/key.js";
import { load, save } from "../../state/format.js";
import { playing } from "../state/match.js";
import { postOf } from "../state/posts.js";
import { change, state } from "../state/store.js";

/**
 * @import { Ask, HandVerdict, Next } from "#api"
 * @import { Match } from "../state/match.js"
 * @typedef {Pick<Next, "pack" | "opening" | "result" | "most_unknown" | "round_name">
 *   & { size: number, hasCaptures: boolean }} Form `size` is of a trick or a turn.
 * @typedef {{ key: string, names: string[], form: Form, language: string }} Known
 */

const FORMS = "scorer:forms";
const MOST_FORMS = 12;

/** @type {Known[]} */
let known = load(FORMS) ?? [];

/** @type {(match: Match, place: number) => string} */
const keyOf = (match, place) =>
  JSON.stringify([match.rules.game, match.options, playing(match, place).length]);

/** @type {(next: Next) => Form} */
export const formIn = ({ pack, opening, result, most_unknown, round_name, trick, face_up }) => ({
  ...{ pack, opening, result, most_unknown, round_name },
  size: trick.length,
  hasCaptures: face_up !== null,
});

/** @type {(match: Match, place: number, judged: HandVerdict) => void} */
export function learnForm(match, place, { next, players, teams }) {
  if (!next) return;
  const [key, names, form] = [keyOf(match, place), playing(match, place), formIn(next)];
  // Where the rules rest a side, the next hand may rest another.
  if (teams && players.length < names.length) {
    form.result = form.result.map((ask) => (ask.sides ? { ...ask, sides: teams } : ask));
  }
  const others = known.filter((one) => one.key !== key).slice(-MOST_FORMS);
  const learnt = [...others, { key, names, form, language: LANGUAGE }];
  if (JSON.stringify(learnt) !== JSON.stringify(known)) save(FORMS, learnt);
  known = learnt;
}

/**
 * The same form, with its labels and questions in the page's language.
 * @type {(old: Known) => Promise<Known>}
 */
async function reworded({ key, names, form }) {
  const [game, options] = JSON.parse(key);
  const body = JSON.stringify({ game, options, players: names, hands: [{ dealer: names[0] }] });
  // With whatever key is at hand, as this is not worth asking for one.
  const leagueKey = apiKey ?? postOf(state.match?.id)?.key ?? null;
  const query = { detail: "summary", store: "false" };
  const { next } = (await call("v1/verdicts", { query, body, leagueKey })).json().hands[0];
  /** @type {(ask: Ask) => Ask} */
  function reword(ask) {
    const fresh = [...next.opening, ...next.result].find(({ field }) => field === ask.field) ?? ask;
    return { ...ask, label: fresh.label, question: fresh.question };
  }
  const asks = { opening: form.opening.map(reword), result: form.result.map(reword) };
  return { key, names, form: { ...form, ...asks }, language: LANGUAGE };
}

/** Those of another language are renewed now, as there may be no connection when one is needed. */
export async function renewForms() {
  for (const old of known.filter(({ language }) => language !== LANGUAGE).reverse()) {
    const fresh = await reworded(old).catch(() => old);
    known = known.map((one) => (one === old ? fresh : one));
    save(FORMS, known);
    change();
  }
}

/**
 * Whether a match of this game has been kept here under these house rules.
 * @param {Match} match
 */
export const hasMetRules = ({ rules, options }) =>
  known.some(({ key }) => key.startsWith(JSON.stringify([rules.game, options]).slice(0, -1)));

/**
 * The form last seen at a table of this size, with those who play now in its seats.
 * @type {(match: Match, place: number) => Form | undefined}
 */
export function rememberedForm(match, place) {
  const [key, now] = [keyOf(match, place), playing(match, place)];
  const { names, form } = known.find((one) => one.key === key) ?? {};
  if (!names || !form) return undefined;
  /** @type {(ask: Ask) => Ask} */
  const reseated = (ask) => ({
    ...ask,
    choices: ask.kind.startsWith("player") ? now : ask.choices,
    sides: ask.sides?.map((side) => side.map((name) => now[names.indexOf(name)])),
  });
  return { ...form, opening: form.opening.map(reseated), result: form.result.map(reseated) };
}
