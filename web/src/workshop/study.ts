// A balance study. It goes on while other screens are open, and ends with the page.

import { signal } from "@preact/signals";
import { Refusal, request, unreachable } from "../api/client";
import type { SetData, Words } from "../api/types";
import { chosenRules } from "../home/house-rules";
import { remembered } from "../remembered";

export interface Progress {
  share: number;
  games: number;
  seconds: number | null;
}

type News = { progress?: Progress; done?: Words; refused?: { detail: string } };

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
    const asked = { cards: set, rules: chosenRules.value, depth };
    const response = await request("workshop/balance", asked, undefined, "POST", abort.signal);
    for await (const { progress, done, refused } of eventsOf(response)) {
      if (refused) throw new Refusal(422, refused.detail);
      if (progress) running.value = { ...study, progress };
      if (!done) continue;
      report.value = { id, of, html: done };
      return;
    }
    throw unreachable();
  } catch (error) {
    if (!abort.signal.aborted)
      failure.value = (error instanceof Refusal ? error : unreachable()).message;
  } finally {
    running.value = null;
  }
}

async function* eventsOf(response: Response): AsyncGenerator<News> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const events = (rest + read.value).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events) yield JSON.parse(event.replace("data: ", ""));
  }
}
