// The served page's service worker. It only shows notifications, and caches nothing.

export type {};

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", () => self.skipWaiting());
// Only a page that it controls can be led to a game.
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

async function open(address: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window" });
  // A page that is at another game stays there.
  const page =
    pages.find(({ url }) => url === address) ?? pages.find(({ url }) => !url.includes("#/game/"));
  if (!page) return void (await self.clients.openWindow(address));
  await page.focus();
  if (page.url !== address) await page.navigate(address);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(new URL(event.notification.data, self.registration.scope).href));
});
