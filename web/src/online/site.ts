import { signal } from "@preact/signals";
import { backend } from "../backend";
import { storedSignal } from "../storage";

/** Whether this server has profiles and matches. It is stored, so that Home doesn't shift. */
export const isHosted = storedSignal("hosted", false);
export const pushKey = signal<string | null>(null);

export async function learnAboutSite(): Promise<void> {
  const site = await backend.friends.site();
  [isHosted.value, pushKey.value] = [site.hosted, site.push_key];
}
