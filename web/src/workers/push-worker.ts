// The served page's service worker. It only shows notifications, and caches nothing.

export type {};

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", () => self.skipWaiting());
// Only a page that it controls can be found, and led to a game.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("push", (event) => {
  const { title, body, lang, path } = event.data?.json() ?? {};
  // With `renotify`, one that replaces an earlier one about its game still makes a sound.
  const options = {
    body,
    lang,
    tag: path,
    data: path,
    icon: "static/icon-180.png",
    renotify: true,
  };
  event.waitUntil(self.registration.showNotification(title, options));
});

/** A client's `url` is where it loaded, whatever its fragment is now, so the page itself moves. */
async function open(path: string): Promise<void> {
  const [page] = await self.clients.matchAll({ type: "window" });
  if (!page) return void (await self.clients.openWindow(new URL(path, self.registration.scope)));
  page.postMessage(path);
  await page.focus();
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
