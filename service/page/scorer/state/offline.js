// Keep a copy of the page itself, for `worker.js`. Browsers allow it only over HTTPS or on localhost.

export async function keepPage() {
  try {
    await navigator.serviceWorker.register("score.js", { scope: "score" });
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const parts = new Set(loaded.filter((address) => address.includes("/static/")));
    await (await caches.open("scorer")).addAll(["score", ...parts]);
  } catch {
    // The match is kept all the same. Only a reload then needs a connection.
  }
}
