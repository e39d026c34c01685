// The games with other people that wait for the player, for Home and the tab's title.

import { computed, signal } from "@preact/signals";
import { backend } from "../backend";
import type { Inbox } from "../backend/types";
import { route } from "../route";
import { isHosted } from "./site";

const TICK = 2000;
const USUAL_PAUSE = 30_000;
// For so long after a game with a person, a rematch or a challenge is likely.
const AFTER_A_GAME = 180_000;

export const hasMetAFriend = signal(false);
export const inbox = signal<Inbox>({ turns: [], challenges: [], rematches: [], short_clocks: [] });

const isOnScreen = (id: string) => route.value[0] === "game" && route.value[1] === id;
const shortClocksElsewhere = () => inbox.value.short_clocks.filter(({ id }) => !isOnScreen(id));

export const clockRunsElsewhere = computed(
  () => shortClocksElsewhere().find(({ is_running }) => is_running)?.id,
);

/** Less the game on the screen, which knows better. */
export const waitingElsewhere = computed(() => {
  const { turns, challenges, rematches } = inbox.value;
  return [...turns, ...challenges, ...rematches].filter(({ id }) => !isOnScreen(id)).length;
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
  let leftAt = -AFTER_A_GAME;
  route.subscribe(([screen]) => {
    if (wasAtTable) {
      // What was known of the game just left is out of date.
      inbox.value = { ...inbox.peek(), short_clocks: [] };
      if (hasMetAFriend.peek()) leftAt = performance.now();
      refresh();
    }
    wasAtTable = screen === "game";
  });
  setInterval(() => {
    const now = performance.now();
    const isLikely = !wasAtTable && !document.hidden && now - leftAt < AFTER_A_GAME;
    if (shortClocksElsewhere().length || isLikely || now - askedAt > USUAL_PAUSE) refresh();
  }, TICK);
  document.addEventListener("visibilitychange", refresh);
}
