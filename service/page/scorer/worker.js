// A service worker, which opens the scorer from its kept copy when the service can't be reached.

const PATIENCE_MS = 4000;
let isFromCopy = false; // a page and its scripts must be of one release

/**
 * There is one copy, in the language last used.
 * @param {Request} request
 */
const copyOf = (request) =>
  caches.match(request, { cacheName: "scorer", ignoreSearch: true, ignoreVary: true });

/** @param {Request} request */
async function page(request) {
  const [copy, fresh] = [await copyOf(request), fetch(request)];
  if (!copy) return fresh;
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => null), tooLate]);
  isFromCopy = !response?.ok;
  return isFromCopy ? copy : response;
}

/** @param {Request} request */
async function part(request) {
  const copy = await copyOf(request);
  if (!copy) return fetch(request);
  return isFromCopy ? copy : fetch(request).catch(() => copy);
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (request.destination) event.respondWith(part(request)); // not a call to the API
});
