// Installs the service worker, and moves to a new version on coming to the first screen.

import { effect, signal } from "@preact/signals";
import { status } from "../backend/worker/client";
import { route } from "../route";

export const worksOffline = signal(false);
export const isAtHome = () => !route.value[0];

const RETRY = 30_000;
const BETWEEN_CHECKS = 3600_000;

export async function keepUpToDate(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) return; // as without HTTPS
  workers.ready.then(() => (worksOffline.value = true));
  // On a first visit, both would otherwise fetch the same files at once.
  if (!workers.controller) await downloaded();
  const register = () => workers.register("service-worker.js").catch(() => undefined);
  let registration = await register();

  // An install that was cut carries on from the files that it has.
  let checkedAt = Date.now();
  const check = async () => {
    checkedAt = Date.now();
    registration = (await register()) ?? registration;
    await registration?.update().catch(() => {});
  };
  addEventListener("online", check);
  setInterval(() => {
    if (!worksOffline.value || Date.now() - checkedAt > BETWEEN_CHECKS) check();
  }, RETRY);

  const isReplaced = signal(false);
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    isReplaced.value = controller !== null;
    controller = workers.controller;
  });
  effect(() => {
    // A reload would lose the games that storage wouldn't take.
    if (!isAtHome() || !status.peek().isKeeping) return;
    if (isReplaced.value) location.reload();
    else registration?.waiting?.postMessage("take over");
  });
}

const downloaded = () =>
  new Promise<void>((done) => status.subscribe(({ isDownloaded }) => isDownloaded && done()));
