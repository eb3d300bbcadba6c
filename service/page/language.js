// The page's own words in the reader's language. The service chooses it, and puts its catalogue in
// the page. Give each function whole sentences as literals, or `make catalogues` won't find them.

/**
 * @typedef {Record<string, string | number>} Values For the placeholders, such as {name}.
 *
 * @typedef {object} Catalogue
 * @property {Record<string, string>} languages The name of each, by its tag.
 * @property {Record<string, string>} texts
 * @property {Record<string, [string, ...string[]]>} plurals Which form each of 0 to 199 takes, and the forms.
 */

/** @type {Catalogue} */
const { languages, texts, plurals } = JSON.parse(
  document.getElementById("catalogue")?.textContent ?? "",
);

export const LANGUAGE = document.documentElement.lang;
export const LANGUAGES = languages;
export const PLACEHOLDER = /\{(\w+)\}/g;

/** For dates: the browser's own way with this language, such as de-AT, if it has one. */
export const LOCALE = navigator.languages.find((tag) => tag.startsWith(LANGUAGE)) ?? LANGUAGE;

/** @type {(text: string, values?: Values) => string} */
const filled = (text, values) =>
  values ? text.replace(PLACEHOLDER, (_, name) => String(values[name])) : text;

/** @type {<Kind>(table: Record<string, Kind>, key: string) => Kind | undefined} */
const lookUp = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

/**
 * Without `values` the placeholders stay, for `weave` to put nodes in.
 * @type {(message: string, values?: Values) => string}
 */
export const say = (message, values) => filled(lookUp(texts, message) ?? message, values);

/**
 * For a word or two that could mean several things.
 * @type {(context: string, message: string, values?: Values) => string}
 */
export const sayIn = (context, message, values) =>
  filled(lookUp(texts, `${context}\u0004${message}`) ?? message, values);

/** @type {(one: string, other: string, count: number, values?: Values) => string} */
export const sayPlural = (one, other, count, values) => {
  const [rule, ...forms] = lookUp(plurals, `${one}\u0000${other}`) ?? [];
  const size = Math.abs(Math.round(count));
  if (!rule) return filled(Math.abs(count) === 1 ? one : other, values);
  return filled(forms[Number(rule[size < 200 ? size : 100 + (size % 100)])], values);
};
