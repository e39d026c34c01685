// The games with other people that wait for the player, for Home and the tab's title.

import { computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Inbox } from "../backend/types";
import { route } from "../route";
import { isHosted } from "./site";

const EVERY = 30_000;

export const hasMetAFriend = signal(false);
export const inbox = signal<Inbox>({ turns: [], challenges: [], rematches: [] });

/** Less the game on the screen, which knows better. */
export const waitingElsewhere = computed(() => {
  const [screen, id] = route.value;
  return Object.values(inbox.value)
    .flat()
    .filter((game) => screen !== "game" || game.id !== id).length;
});

export async function refreshInbox(): Promise<void> {
  inbox.value = await backend.profile.inbox().catch(() => inbox.value);
}

/** A personal server is asked only once this tab has seen a game with a friend. */
export function watchInbox(): void {
  async function refresh(): Promise<void> {
    if (isHosted.value || hasMetAFriend.value) await refreshInbox();
  }
  setInterval(refresh, EVERY);
  document.addEventListener("visibilitychange", refresh);
}
