import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { backend } from "../backend";
import type { Pace, Queue } from "../backend/types";
import { t, tn } from "../text/language";

export function termsInWords(pace: Pace, hasDeck: boolean): string {
  const cards = hasDeck ? t("Four clans") : t("Standard deck");
  return `${cards} – ${pace === "quick" ? t("Three minutes each") : t("A day for each turn")}`;
}

export const othersWaiting = (queue: Queue, pace: Pace, hasDeck: boolean) =>
  queue.waiting[pace][hasDeck ? "decks" : "standard"];

export const waitingInWords = (count: number) =>
  count
    ? tn("{count} other player is waiting.", "{count} other players are waiting.", count)
    : t("Nobody else is waiting.");

/** Undefined while it isn't known, so that no old count is shown. */
export function useQueue(seconds: number) {
  const queue = useSignal<Queue | undefined>(undefined);
  async function refresh(): Promise<void> {
    queue.value = await backend.matches.queue().catch(() => undefined);
  }
  useEffect(() => {
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), 1000 * seconds);
    return () => clearInterval(timer);
  }, []);
  return { queue: queue.value, refresh };
}
