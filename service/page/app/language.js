// Translates the page's own text, by the catalogue that the service has put in the page.
// Give each function whole sentences as literals, or `make catalogues` won't find them.

/** @import { Kind } from "../files/spelling.js" */

/**
 * @typedef {Record<string, string | number>} Values For the placeholders, such as {name}.
 *
 * @typedef {object} PageData
 * @property {boolean} hasLeagues Whether the server stores leagues.
 * @property {boolean} readsPhotos Whether the server has the libraries for that.
 * @property {string | null} address Where phones reach the server, if it knows.
 * @property {Record<string, string>} languages Each language's name, by its tag.
 * @property {Record<string, string>} texts
 * @property {Record<string, [string, ...string[]]>} plurals The form's index for each count from 0 to 199, then the forms.
 */

/** @type {PageData} */
const { languages, texts, plurals, hasLeagues, readsPhotos, address } = JSON.parse(
  document.getElementById("page-data")?.textContent ?? "",
);

export const LANGUAGE = document.documentElement.lang;
export const LANGUAGES = languages;
export const HAS_LEAGUES = hasLeagues;
export const READS_PHOTOS = readsPhotos;
export const NETWORK_ADDRESS = address;
export const PLACEHOLDER = /\{(\w+)\}/g;

/** The locale for dates: the browser's variant of the page's language, such as de-AT, if any. */
export const LOCALE = navigator.languages.find((tag) => tag.startsWith(LANGUAGE)) ?? LANGUAGE;

/** @type {(text: string, values?: Values) => string} */
const withValues = (text, values) =>
  values ? text.replace(PLACEHOLDER, (_, name) => String(values[name])) : text;

/** @type {<Kind>(entries: Record<string, Kind>, key: string) => Kind | undefined} */
const lookUp = (entries, key) => (Object.hasOwn(entries, key) ? entries[key] : undefined);

/**
 * Without `values` the placeholders stay, for `fillIn` to put nodes in.
 * @type {(message: string, values?: Values) => string}
 */
export const say = (message, values) => withValues(lookUp(texts, message) ?? message, values);

/**
 * Like `say`, with a context for a short message that could mean several things.
 * @type {(context: string, message: string, values?: Values) => string}
 */
export const sayIn = (context, message, values) =>
  withValues(lookUp(texts, `${context}\u0004${message}`) ?? message, values);

/** @type {(singular: string, plural: string, count: number, values?: Values) => string} */
export const sayPlural = (singular, plural, count, values) => {
  const [rule, ...forms] = lookUp(plurals, `${singular}\u0000${plural}`) ?? [];
  const size = Math.abs(Math.round(count));
  if (!rule) return withValues(Math.abs(count) === 1 ? singular : plural, values);
  // `rule` has a form's index for each count below 200. Larger counts behave like 100 to 199.
  return withValues(forms[Number(rule[size < 200 ? size : 100 + (size % 100)])], values);
};
