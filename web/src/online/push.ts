// This browser's subscription to notifications.

import { backend } from "../backend";
import { language } from "../settings";
import { readStored, removeStored, writeStored } from "../storage";
import { t } from "../text/language";
import { pushKey } from "./site";

// The id of the profile for which the player turned them on. The server forgets that choice when a
// subscription expires.
const WANTED_FOR = "push";

/** Why there can be none here, if there can't. */
export function obstacle(): string | undefined {
  if (!isSecureContext) return t("Notifications need HTTPS, and this site has none.");
  if (!pushKey.value) return t("This server sends no notifications.");
  if (!("PushManager" in window && "serviceWorker" in navigator && "Notification" in window))
    // Only Safari on an iPhone or iPad has `standalone` and no push.
    return "standalone" in navigator
      ? t("On an iPhone or iPad, add this page to the home screen to get notifications.")
      : t("This browser can't show notifications.");
  if (Notification.permission === "denied")
    return t("Notifications are blocked in this browser's settings for the site.");
}

async function pushManager(): Promise<PushManager> {
  await navigator.serviceWorker.register("push-worker.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

const newSubscription = (manager: PushManager) =>
  manager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey.value });

const tellServer = (subscription: PushSubscription) =>
  backend.profile.setPush({ ...subscription.toJSON(), language: language.peek() });

/** It must be called straight from a tap, or Safari refuses to ask. */
export async function subscribe(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(t("The browser wasn't allowed to show notifications."));
  const subscribing = async () => {
    const manager = await pushManager();
    await (await manager.getSubscription())?.unsubscribe(); // it may be for another key or profile
    return newSubscription(manager);
  };
  const failure = new Error(t("The browser's push service can't be reached."));
  await tellServer(await subscribing().catch(() => Promise.reject(failure)));
  writeStored(WANTED_FOR, (await backend.profile.load())?.id);
}

export async function unsubscribe(): Promise<void> {
  await backend.profile.setPush(null);
  removeStored(WANTED_FOR);
  await (await (await pushManager()).getSubscription())?.unsubscribe();
}

export async function isSubscribed(): Promise<boolean> {
  const own = await backend.profile.load();
  return Boolean(own?.devices.some(({ is_this, has_push }) => is_this && has_push));
}

/** The language may have changed, and a browser may replace or lose its subscription at any time. */
export async function renewSubscription(): Promise<void> {
  if (obstacle() || Notification.permission !== "granted") return;
  const own = await backend.profile.load();
  if (!own || (readStored(WANTED_FOR) !== own.id && !(await isSubscribed()))) return;
  const manager = await pushManager();
  await tellServer((await manager.getSubscription()) ?? (await newSubscription(manager)));
}
