// The browser's storage, which may be blocked or full. Nothing here throws.

/** @typedef {"localStorage" | "sessionStorage"} Place */

const OURS = "cardref:";

/**
 * @template Result
 * @param {Place} place
 * @param {(storage: Storage) => Result} use
 * @returns {Result | null}
 */
function attempt(place, use) {
  try {
    return use(window[place]);
  } catch {
    return null;
  }
}

/** @type {(place: Place, key: string) => any} */
export const read = (place, key) =>
  attempt(place, (storage) => JSON.parse(storage.getItem(OURS + key) ?? "null"));

/** @type {(place: Place, key: string) => unknown} */
export const remove = (place, key) => attempt(place, (storage) => storage.removeItem(OURS + key));

/**
 * Whether it was stored.
 * @type {(place: Place, key: string, value: unknown) => boolean}
 */
export const write = (place, key, value) =>
  attempt(place, (storage) => storage.setItem(OURS + key, JSON.stringify(value))) !== null;

/** @type {(place: Place, start: string) => string[]} */
export const keys = (place, start) =>
  (attempt(place, Object.keys) ?? [])
    .filter((key) => key.startsWith(OURS + start))
    .map((key) => key.slice(OURS.length));
