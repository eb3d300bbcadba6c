// A game's house rules, as fields of a form.

import { suitName } from "../../views/cards.js";
import { el, hint } from "../../views/dom.js";
import { optionValue } from "../../views/words.js";
import { capital } from "./choices.js";
import { input, select, WHOLE_NUMBER } from "./fields.js";

/**
 * @import { Option } from "#api"
 * @import { Listed } from "../state/store.js"
 */

const OF_THE_END = ["hands", "target"];

/** @param {string} name */
const inWords = (name) => capital(name.replaceAll("_", " "));

/** @type {(name: string, option: Option, stated: unknown) => HTMLElement} */
function field(name, { kind, choices, default: usual }, stated) {
  const [label, key] = [inWords(name), `option ${name}`];
  if (kind === "number" || kind === "cards") {
    const shape =
      kind === "number"
        ? { ...WHOLE_NUMBER, inputmode: "numeric" }
        : { autocapitalize: "characters" };
    const placeholder = kind === "number" && usual !== null && String(usual);
    return input(label, { ...shape, name: key, placeholder, value: String(stated ?? "") });
  }
  const values = { flag: [true, false], suit: ["S", "H", "D", "C"] }[kind] ?? choices;
  /** @param {unknown} value */
  const words = (value) =>
    kind === "suit" ? suitName(String(value)) : inWords(optionValue(value));
  const others = values.filter((value) => value !== usual);
  return select(
    label,
    key,
    [
      ["", words(usual)],
      ...others.map((value) => /** @type {[unknown, string]} */ ([value, words(value)])),
    ],
    stated,
  );
}

/** @type {(game: Listed, stated: Record<string, unknown>) => import("../../views/dom.js").Child} */
export function houseRules({ options }, stated) {
  /** @param {string} name */
  const described = (name) => [
    field(name, options[name], stated[name]),
    hint(options[name].description),
  ];
  const names = Object.keys(options);
  const others = names.filter((name) => !OF_THE_END.includes(name));
  const changed = others.filter((name) => name in stated).length;
  const summary = el("summary", {}, "House rules", changed > 0 && ` (${changed} changed)`);
  return [
    names.filter((name) => OF_THE_END.includes(name)).map(described),
    others.length > 0 && el("details", {}, summary, others.map(described)),
  ];
}

/**
 * Only those that were filled in, as the usual value of one may depend on another.
 * @type {(game: Listed, values: FormData) => Record<string, unknown>}
 */
export function rulesIn({ options }, values) {
  const stated = Object.entries(options).flatMap(([name, { kind }]) => {
    const text = String(values.get(`option ${name}`) ?? "").trim();
    return text ? [[name, { number: Number(text), flag: text === "true" }[kind] ?? text]] : [];
  });
  return Object.fromEntries(stated);
}
