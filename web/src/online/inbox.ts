// The games with other people that wait for the player, for Home and the tab's title.

import { computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Inbox } from "../backend/types";
import { route } from "../route";
import { isHosted } from "./site";

const TICK = 2000;
const USUAL_PAUSE = 30_000;

export const hasMetAFriend = signal(false);
export const inbox = signal<Inbox>({ turns: [], challenges: [], rematches: [], is_urgent: false });

/** Less the game on the screen, which knows better. */
export const waitingElsewhere = computed(() => {
  const [screen, id] = route.value;
  const { turns, challenges, rematches } = inbox.value;
  return [...turns, ...challenges, ...rematches].filter(
    (game) => screen !== "game" || game.id !== id,
  ).length;
});

let askedAt = 0;

export async function refreshInbox(): Promise<void> {
  askedAt = performance.now();
  inbox.value = await backend.profile.inbox().catch(() => inbox.value);
}

/** A personal server is asked only once this tab has seen a game with a friend. */
export function watchInbox(): void {
  const refresh = () => void ((isHosted.value || hasMetAFriend.value) && refreshInbox());
  let wasAtTable = false;
  route.subscribe(([screen]) => {
    if (wasAtTable) refresh();
    wasAtTable = screen === "game";
  });
  setInterval(() => {
    const isUrgent = inbox.value.is_urgent && !wasAtTable;
    if (isUrgent || performance.now() - askedAt > USUAL_PAUSE) refresh();
  }, TICK);
  document.addEventListener("visibilitychange", refresh);
}
