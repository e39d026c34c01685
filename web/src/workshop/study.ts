// A balance study. It goes on while other screens are open, and ends with the page.

import { signal } from "@preact/signals";
import { backend } from "../backend";
import type {
  StudyProgress,
  StudyReport,
  StudyRequest,
  StudyUpdate,
  Tracking,
} from "../backend/backend";
import type { BackendError } from "../backend/errors";
import type { Checked, SetData } from "../backend/types";
import { chosenRules } from "../home/house-rules";
import { storedSignal } from "../storage";

const RETRIES = [300, 700, 1500];

interface Running {
  id: string;
  progress?: StudyProgress;
  hasFirstReport?: boolean;
  cancel(): void;
}

export const running = signal<Running | null>(null);
export const failure = signal<{ id: string; text: string } | null>(null);
/** Only the latest is kept. `of` and `faces` tell whether the set has changed since. */
export const report = storedSignal<Report | null>("report", null);

interface Report {
  id: string;
  of: string;
  faces?: string;
  html: StudyReport;
  /** The study had more to do. */
  isFirst?: boolean;
}

export type Faces = Checked["faces"] | undefined;

const withRules = (cards: unknown) => JSON.stringify([cards, chosenRules.value]);

/** Saving rewrites a set's data, with ids for one thing, and leaves its faces the same. */
export const isAbout = (last: Report, set: SetData, faces: Faces) =>
  last.of === withRules(set.cards) || last.faces === withRules(faces ?? null);

/** A study that has just been cancelled may hold its place on the server for a moment more. */
export async function study(asked: StudyRequest, depth: string, tracking: Tracking<StudyUpdate>) {
  for (const pause of RETRIES) {
    try {
      return await backend.workshop.study(asked, depth, tracking);
    } catch (error) {
      if ((error as BackendError).code !== "busy") throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return backend.workshop.study(asked, depth, tracking);
}

export async function runStudy(id: string, set: SetData, depth: string, against?: SetData) {
  if (running.value) return;
  const abort = new AbortController();
  const asked = { cards: set, rules: chosenRules.value };
  const of = withRules(set.cards);
  let state: Running = { id, cancel: () => abort.abort() };
  [running.value, failure.value] = [state, null];
  try {
    const faces = withRules((await backend.workshop.check(asked)).faces);
    const html = await study({ ...asked, against }, depth, {
      signal: abort.signal,
      onProgress({ progress, report: first }) {
        if (first) report.value = { id, of, faces, html: first, isFirst: true };
        state = { ...state, progress, hasFirstReport: state.hasFirstReport || Boolean(first) };
        running.value = state;
      },
    });
    report.value = { id, of, faces, html };
  } catch (error) {
    if (!abort.signal.aborted) failure.value = { id, text: (error as BackendError).message };
  } finally {
    running.value = null;
  }
}
