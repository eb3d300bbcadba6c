// Keep a copy of the page itself, for `worker.js`. Browsers allow it only over HTTPS or on localhost.

import { LANGUAGE } from "../../language.js";

export async function keepPage() {
  try {
    await navigator.serviceWorker.register("score.js", { scope: "score" });
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const parts = new Set(loaded.filter((address) => address.includes("/static/")));
    // In this page's language, which may have come from its address.
    const [copies, page] = [await caches.open("scorer"), await fetch(`score?lang=${LANGUAGE}`)];
    if (!page.ok) return;
    await copies.addAll([...parts]);
    await copies.put("score", page);
  } catch {
    // The match is kept all the same. Only a reload then needs a connection.
  }
}
