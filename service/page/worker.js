// A service worker that opens the scorer from the cache when the service can't be reached.

const TIMEOUT_MS = 4000;

/**
 * The cache holds one copy of the page, in the language that was last used, and its assets.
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
  return response?.ok ? response : copy;
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(fetchPage(request));
  else if (request.url.includes("/assets/"))
    event.respondWith(cachedCopy(request).then((copy) => copy ?? fetch(request)));
});
