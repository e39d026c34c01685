// Records, out to a file and in from one.

import { call } from "../api/client";
import { keep, tokenFor } from "../api/seats";
import type { Seating } from "../api/types";

export async function exportRecord(id: string): Promise<void> {
  const record = await call(`games/${id}/record`, undefined, await tokenFor(id));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(record, null, 1)], { type: "application/json" }),
  );
  link.download = `samurai-${id}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function importRecord(file: File): Promise<void> {
  keep(await call<Seating>("records", file));
}
