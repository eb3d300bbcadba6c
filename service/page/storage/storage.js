// The browser's storage, which may be blocked or full. Nothing here throws.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "cardref:";

/** @type {<Result>(area: Area, use: (storage: Storage) => Result) => Result | null} */
function attempt(area, use) {
  try {
    return use(window[area]);
  } catch {
    return null;
  }
}

/** @type {(area: Area, key: string) => any} */
export const read = (area, key) =>
  attempt(area, (storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null"));

/** @type {(area: Area, key: string) => unknown} */
export const remove = (area, key) => attempt(area, (storage) => storage.removeItem(PREFIX + key));

/**
 * Stores a value as JSON, and returns whether it could.
 * @type {(area: Area, key: string, value: unknown) => boolean}
 */
export const write = (area, key, value) =>
  attempt(area, (storage) => storage.setItem(PREFIX + key, JSON.stringify(value))) !== null;

/** @type {(area: Area, prefix: string) => string[]} */
export const keys = (area, prefix) =>
  (attempt(area, Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice(PREFIX.length));
