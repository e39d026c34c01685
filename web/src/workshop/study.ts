// A balance study. It goes on while other screens are open, and ends with the page.

import { signal } from "@preact/signals";
import { backend } from "../backend";
import type { StudyProgress } from "../backend/backend";
import type { BackendError } from "../backend/errors";
import type { Checked, SetData, Words } from "../backend/types";
import { chosenRules } from "../home/house-rules";
import { storedSignal } from "../storage";

export const running = signal<{ id: string; progress?: StudyProgress; cancel(): void } | null>(
  null,
);
export const failure = signal<{ id: string; text: string } | null>(null);
/** Only the latest is kept. `of` and `faces` tell whether the set has changed since. */
export const report = storedSignal<Report | null>("report", null);

interface Report {
  id: string;
  of: string;
  faces?: string;
  html: Words;
}

export type Faces = Checked["faces"] | undefined;

const withRules = (cards: unknown) => JSON.stringify([cards, chosenRules.value]);

/** Saving rewrites a set's data, with ids for one thing, and leaves its faces the same. */
export const isAbout = (last: Report, set: SetData, faces: Faces) =>
  last.of === withRules(set.cards) || last.faces === withRules(faces ?? null);

export async function runStudy(id: string, set: SetData, depth: string): Promise<void> {
  if (running.value) return;
  const abort = new AbortController();
  const study = { id, cancel: () => abort.abort() };
  const asked = { cards: set, rules: chosenRules.value };
  const of = withRules(set.cards);
  [running.value, failure.value] = [study, null];
  try {
    const faces = withRules((await backend.workshop.check(asked)).faces);
    const html = await backend.workshop.study(asked, depth, {
      signal: abort.signal,
      onProgress: ({ progress }) => (running.value = { ...study, progress }),
    });
    report.value = { id, of, faces, html };
  } catch (error) {
    if (!abort.signal.aborted) failure.value = { id, text: (error as BackendError).message };
  } finally {
    running.value = null;
  }
}
