// What passes between the page and the game's worker.

import type { Words } from "../types";

/** `name` is "summaries", "delete", or one of `CALLS` in browser/calls.py. */
export interface Call {
  number: number;
  name: string;
  values: { id?: string } & Record<string, unknown>;
  file?: Blob;
}

export interface Answer {
  result?: unknown;
  error?: { code: string; lines: Words[] };
}

export interface WorkerStatus {
  /** While Python is being fetched. */
  download: { share: number; isCut: boolean } | null;
  isDownloaded: boolean;
  isReady: boolean;
  isKeeping: boolean;
}

export type WorkerMessage =
  | { number: number; answer: Answer }
  | { status: Partial<WorkerStatus> }
  | { holdsLock: true }
  | { crashed: true }
  | { outdated: true };
