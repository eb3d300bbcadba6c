// Caches the page for `worker.js`. Browsers allow this only over HTTPS or on localhost.

import { LANGUAGE } from "../../app/language.js";

export async function cachePage() {
  try {
    await navigator.serviceWorker.register("score.js", { scope: "score" });
    const assets = [...document.querySelectorAll("link, script[src]")].map(
      (node) => new URL(node.getAttribute("href") ?? node.getAttribute("src") ?? "", location.href),
    );
    const [cache, marker] = [await caches.open("scorer"), `${assets[0]}/${LANGUAGE}`];
    if (await cache.match(marker)) return; // it has this version, in this language
    // Ask for the current language, which may come from this page's ?lang= and not from a cookie.
    const page = await fetch(`score?lang=${LANGUAGE}`);
    const isSameVersion = (await page.clone().text()).includes(assets[0].href.split("/assets/")[1]);
    if (!page.ok || !isSameVersion) return;
    await cache.addAll(new Set(assets.map(String)));
    await cache.put("score", page);
    const wanted = new Set([...assets, new URL("score", location.href)].map(String));
    for (const old of await cache.keys()) if (!wanted.has(old.url)) await cache.delete(old);
    await cache.put(marker, new Response());
  } catch {
    // The match is still stored, but reloading the page will need a connection.
  }
}
