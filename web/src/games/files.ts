// Records, out to a file and in from one.

import { call } from "../api/client";
import { keep, tokenFor } from "../api/seats";
import type { Seating } from "../api/types";
import { download } from "../ui/download";

export async function exportRecord(id: string): Promise<void> {
  const record = await call(`games/${id}/record`, undefined, await tokenFor(id));
  download(
    `samurai-${id}.json`,
    new Blob([JSON.stringify(record, null, 1)], { type: "application/json" }),
  );
}

export async function importRecord(file: File): Promise<void> {
  keep(await call<Seating>("records", file));
}
