// A game's house rules, as fields of a form.

import { say, sayPlural } from "../../language.js";
import { el, hint } from "../../views/dom.js";
import { valueInWords } from "../../views/house-rules.js";
import { input, select, WHOLE_NUMBER } from "./fields.js";

/**
 * @import { Option } from "#api"
 * @import { Child } from "../../views/dom.js"
 * @import { GameInfo } from "../state/store.js"
 */

const END_OPTIONS = ["hands", "target"]; // these end a match, and are never folded away

/** @type {(name: string, option: Option, stated: unknown) => HTMLElement} */
function field(name, option, stated) {
  const [{ kind, label, choices, default: usual }, key] = [option, `option ${name}`];
  if (kind === "number" || kind === "cards") {
    const attributes =
      kind === "number"
        ? { ...WHOLE_NUMBER, inputmode: "numeric" }
        : { autocapitalize: "characters" };
    const placeholder = kind === "number" && usual !== null && String(usual);
    return input(label, { ...attributes, name: key, placeholder, value: String(stated ?? "") });
  }
  const values = { flag: [true, false], suit: ["S", "H", "D", "C"] }[kind] ?? choices;
  /** @param {unknown} value */
  const textOf = (value) => valueInWords(option, value);
  const others = values.filter((value) => value !== usual);
  return select(
    label,
    key,
    [
      ["", textOf(usual)],
      ...others.map((value) => /** @type {[unknown, string]} */ ([value, textOf(value)])),
    ],
    stated,
  );
}

/** @type {(game: GameInfo, stated: Record<string, unknown>) => Child} */
export function houseRules({ options }, stated) {
  /** @param {string} name */
  const described = (name) => [
    field(name, options[name], stated[name]),
    hint(options[name].description),
  ];
  const names = Object.keys(options);
  const others = names.filter((name) => !END_OPTIONS.includes(name));
  const changed = others.filter((name) => name in stated).length;
  const title =
    changed > 0
      ? sayPlural("House rules ({count} changed)", "House rules ({count} changed)", changed, {
          count: changed,
        })
      : say("House rules");
  return [
    names.filter((name) => END_OPTIONS.includes(name)).map(described),
    others.length > 0 && el("details", {}, el("summary", {}, title), others.map(described)),
  ];
}

/**
 * Returns only the options that were filled in, since one option's default may depend on another.
 * @type {(game: GameInfo, values: FormData) => Record<string, unknown>}
 */
export function rulesIn({ options }, values) {
  const stated = Object.entries(options).flatMap(([name, { kind }]) => {
    const text = String(values.get(`option ${name}`) ?? "").trim();
    return text ? [[name, { number: Number(text), flag: text === "true" }[kind] ?? text]] : [];
  });
  return Object.fromEntries(stated);
}
