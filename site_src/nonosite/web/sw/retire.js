// A preview's service worker. A built site once served at this address may have left its own
// behind, which would show the author stale pages; this replaces it, and then removes itself.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await caches.delete(`nono-site:${retiring.registration.scope}`);
  await retiring.registration.unregister();
  for (const tab of await retiring.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
