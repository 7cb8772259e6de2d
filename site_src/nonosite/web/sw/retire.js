// A preview's service worker. A built site once served at this address may have left its own
// behind, which would show the author stale pages; this replaces it, and then removes itself.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await caches.delete(`nono-site:${worker.registration.scope}`);
  await worker.registration.unregister();
  for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(retire()));
