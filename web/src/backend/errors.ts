import { signal } from "@preact/signals";

/** `status` is as in HTTP, and 0 when no answer came. `code` is the session layer's or the server's. */
export class BackendError extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly code = "",
  ) {
    super(detail);
  }

  get isTemporary(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** The latest sign that the stored games are damaged. */
export const damage = signal<BackendError | null>(null);
