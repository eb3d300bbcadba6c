// Just enough of a browser for the pages' modules that draw nothing. Import it before them.

/** Its items are its own enumerable properties, as in a real Storage. */
class FakeStorage {
  #isFull = false;

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    if (this.#isFull) throw new DOMException("", "QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  fill() {
    this.#isFull = true;
  }
}

/** Replaces the browser's storage with one that holds these values, as JSON. */
export function resetStorage(values = {}) {
  globalThis.localStorage = new FakeStorage();
  globalThis.sessionStorage = new FakeStorage();
  for (const [key, value] of Object.entries(values)) {
    localStorage.setItem(key, JSON.stringify(value));
  }
}

const catalogue = { textContent: JSON.stringify({ languages: {}, texts: {}, plurals: {} }) };
globalThis.window = globalThis;
globalThis.document = { documentElement: { lang: "en" }, getElementById: () => catalogue };
globalThis.addEventListener = () => {};
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
resetStorage();
