// Serves the app from its cache. A new version installs beside the old, and takes over only whole.

import release from "generated:release";
import { PrecacheController } from "workbox-precaching";
import { cacheName } from "./cache-name";

declare const self: ServiceWorkerGlobalScope;

const root = new URL(self.registration.scope);
const files = new PrecacheController({ cacheName: cacheName(root) });
files.precache(release.precached);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Another app of the same origin may have emptied the cache, and Workbox would leave it so. */
async function refillCache(): Promise<void> {
  const cache = await caches.open(cacheName(root));
  for (const [url, key] of files.getURLsToCacheKeys()) {
    if (url.endsWith(".bin") || (await cache.match(key))) continue; // download.ts fetches the parts
    const response = await fetch(url);
    if (response.ok) await cache.put(key, response);
  }
}

self.addEventListener("fetch", (event) => {
  const { pathname, href } = new URL(event.request.url);
  const isPage = [root.pathname, `${root.pathname}index.html`].includes(pathname);
  // The page is part of this script, so it can't be of another version than its files.
  if (event.request.mode === "navigate" && isPage) {
    event.respondWith(new Response(release.html, { headers: { "Content-Type": "text/html" } }));
    event.waitUntil(refillCache().catch(() => {}));
  } else if (files.getCacheKeyForURL(href)) event.respondWith(files.strategy.handle(event));
});

// A page asks for the update when no game is on it. Another tab may be in the middle of one.
self.addEventListener("message", (event) => {
  const takeOver = async () => {
    const tabs = await self.clients.matchAll({ includeUncontrolled: true });
    if (tabs.filter(({ url }) => url.startsWith(root.href)).length === 1) await self.skipWaiting();
  };
  event.waitUntil(takeOver());
});
