// Remembers each game's form (what a hand asks for), so that a hand can be begun offline.

import { LANGUAGE } from "../../app/language.js";
import { changeScorer, state } from "../../app/store.js";
import { call } from "../../server/calls.js";
import { key } from "../../server/key.js";
import { load, save } from "../../storage/format.js";
import { playing } from "../state/match.js";
import { uploadOf } from "../state/uploads.js";

/** @import { Ask, HandVerdict, Next } from "#api" */
/** @import { Match } from "../state/match.js" */

/**
 * @typedef {Pick<Next, "pack" | "opening" | "result" | "most_unknown" | "round_name">
 *   & { size: number, hasCaptures: boolean }} Form `size` counts the cards of a trick or turn.
 * @typedef {{ key: string, names: string[], form: Form, language: string }} StoredForm
 */

const FORMS = "scorer:forms";
const MAX_FORMS = 12;

/** @type {StoredForm[]} */
let knownForms = load(FORMS) ?? [];

/** @type {(match: Match, index: number) => string} */
const keyOf = (match, index) =>
  JSON.stringify([match.rules.game, match.options, playing(match, index).length]);

/** @type {(next: Next) => Form} */
export const formIn = ({ pack, opening, result, most_unknown, round_name, trick, face_up }) => ({
  ...{ pack, opening, result, most_unknown, round_name },
  size: trick.length,
  hasCaptures: face_up !== null,
});

/** @type {(match: Match, index: number, verdict: HandVerdict) => void} */
export function rememberForm(match, index, { next, players, teams }) {
  if (!next) return;
  const [key, names, form] = [keyOf(match, index), playing(match, index), formIn(next)];
  // Store every team as a side, as the team that sits out of this hand may play the next.
  if (teams && players.length < names.length) {
    form.result = form.result.map((ask) => (ask.sides ? { ...ask, sides: teams } : ask));
  }
  const otherForms = knownForms.filter((entry) => entry.key !== key).slice(-MAX_FORMS);
  const updatedForms = [...otherForms, { key, names, form, language: LANGUAGE }];
  if (JSON.stringify(updatedForms) !== JSON.stringify(knownForms)) save(FORMS, updatedForms);
  knownForms = updatedForms;
}

/** @type {(old: StoredForm) => Promise<StoredForm>} */
async function translateForm({ names, form, ...old }) {
  const [game, options] = JSON.parse(old.key);
  const body = JSON.stringify({ game, options, players: names, hands: [{ dealer: names[0] }] });
  // Use any key that is available, since this is not worth prompting the user for a key.
  const leagueKey = key ?? uploadOf(state.scorer.match?.id)?.key ?? null;
  const query = { detail: "summary", store: "false" };
  const { next } = (await call("v1/verdicts", { query, body, leagueKey })).json().hands[0];
  /** @type {(ask: Ask) => Ask} */
  function translate(ask) {
    const fresh = [...next.opening, ...next.result].find(({ field }) => field === ask.field) ?? ask;
    return { ...ask, label: fresh.label, question: fresh.question };
  }
  const asks = { opening: form.opening.map(translate), result: form.result.map(translate) };
  return { ...old, names, form: { ...form, ...asks }, language: LANGUAGE };
}

/** Translates the forms stored in another language now, as there may be no connection later. */
export async function translateForms() {
  for (const old of knownForms.filter(({ language }) => language !== LANGUAGE).reverse()) {
    const fresh = await translateForm(old).catch(() => old);
    knownForms = knownForms.map((entry) => (entry === old ? fresh : entry));
    save(FORMS, knownForms);
    changeScorer();
  }
}

/** @type {(match: Match) => boolean} Whether these rules have a form, for any number of players. */
export const hasFormFor = ({ rules, options }) =>
  knownForms.some(({ key }) => key.startsWith(JSON.stringify([rules.game, options]).slice(0, -1)));

/**
 * The form last seen for this number of players, with the current players' names put in.
 * @type {(match: Match, index: number) => Form | undefined}
 */
export function rememberedForm(match, index) {
  const [key, players] = [keyOf(match, index), playing(match, index)];
  const { names, form } = knownForms.find((entry) => entry.key === key) ?? {};
  if (!names || !form) return undefined;
  /** @type {(ask: Ask) => Ask} */
  const withPlayers = (ask) => ({
    ...ask,
    choices: ask.kind.startsWith("player") ? players : ask.choices,
    sides: ask.sides?.map((side) => side.map((name) => players[names.indexOf(name)])),
  });
  return { ...form, opening: form.opening.map(withPlayers), result: form.result.map(withPlayers) };
}
