// A service worker that opens the scorer from the cache when the service can't be reached.

const TIMEOUT_MS = 4000;
let isFromCache = false; // a page and its scripts must come from the same release

/**
 * The cache holds one copy of the page, in the language that was last used.
 * @param {Request} request
 */
const cachedCopy = (request) =>
  caches.match(request, { cacheName: "scorer", ignoreSearch: true, ignoreVary: true });

/** @param {Request} request */
async function fetchPage(request) {
  const [copy, fresh] = [await cachedCopy(request), fetch(request)];
  if (!copy) return fresh;
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const response = await Promise.race([fresh.catch(() => null), timeout]);
  isFromCache = !response?.ok;
  return isFromCache ? copy : response;
}

/** @param {Request} request */
async function fetchAsset(request) {
  const copy = await cachedCopy(request);
  if (!copy) return fetch(request);
  return isFromCache ? copy : fetch(request).catch(() => copy);
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(fetchPage(request));
  else if (request.destination) event.respondWith(fetchAsset(request)); // not a call to the API
});
