// Caches the page for `worker.js`. Browsers allow this only over HTTPS or on localhost.

import { LANGUAGE } from "../../language.js";

export async function cachePage() {
  try {
    await navigator.serviceWorker.register("score.js", { scope: "score" });
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const assets = new Set(loaded.filter((address) => address.includes("/static/")));
    // Ask for the current language, which may come from this page's ?lang= and not from a cookie.
    const [cache, page] = [await caches.open("scorer"), await fetch(`score?lang=${LANGUAGE}`)];
    if (!page.ok) return;
    await cache.addAll([...assets]);
    await cache.put("score", page);
  } catch {
    // The match is still stored, but reloading the page will need a connection.
  }
}
