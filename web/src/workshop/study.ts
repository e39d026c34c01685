// A balance study. It goes on while other screens are open, and ends with the page.

import { signal } from "@preact/signals";
import type { Refusal } from "../api/client";
import { follow } from "../api/stream";
import type { SetData, Words } from "../api/types";
import { chosenRules } from "../home/house-rules";
import { remembered } from "../remembered";

export interface Progress {
  share: number;
  games: number;
  seconds: number | null;
}

export const running = signal<{ id: string; progress?: Progress; cancel(): void } | null>(null);
export const failure = signal("");
/** Only the latest is kept. `of` tells whether the set has changed since. */
export const report = remembered<{ id: string; of: string; html: Words } | null>("report", null);

export const subjectOf = ({ cards }: SetData) => JSON.stringify([cards, chosenRules.value]);

export async function runStudy(id: string, set: SetData, depth: string): Promise<void> {
  if (running.value) return;
  const abort = new AbortController();
  const study = { id, cancel: () => abort.abort() };
  const of = subjectOf(set);
  [running.value, failure.value] = [study, ""];
  try {
    const html = await follow<Progress, Words>("workshop/balance", {
      body: { cards: set, rules: chosenRules.value, depth },
      signal: abort.signal,
      onProgress: (progress) => (running.value = { ...study, progress }),
    });
    report.value = { id, of, html };
  } catch (error) {
    if (!abort.signal.aborted) failure.value = (error as Refusal).message;
  } finally {
    running.value = null;
  }
}
