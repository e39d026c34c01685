// Saves in IndexedDB. Those that it won't take are held here instead, for as long as the tab lasts.

import type { Summary } from "../backend/types";
import { type Database, openDatabase } from "../backend/worker/database";

const WRITE_TIMEOUT = 10_000;

/** By key. The player's progress is a save too, and has no summary. */
export type Records = Record<string, { save: string; summary?: Summary }>;
/** By key, as they were read. */
export type Saves = Record<string, string | null>;

export class GameStorage {
  /** `stored` is what the database still has under that key. */
  private readonly unkept = new Map<string, Records[string] & { stored: string | null }>();

  constructor(private readonly onKeeping: (isKeeping: boolean) => void) {}

  private async database(): Promise<Database | undefined> {
    return openDatabase().catch(() => void this.onKeeping(false));
  }

  async read(key: string): Promise<string | null> {
    return this.unkept.get(key)?.save ?? (await (await this.database())?.get("saves", key)) ?? null;
  }

  async summaries(): Promise<Summary[]> {
    const stored = (await (await this.database())?.getAll("summaries")) ?? [];
    const unkept = [...this.unkept.values()].flatMap(({ summary }) => summary ?? []);
    return [...stored.filter(({ id }) => !this.unkept.has(id)), ...unkept];
  }

  /** False, with nothing written, if another tab has changed any of them since they were read. */
  async write(changed: Records, earlier: Saves): Promise<boolean> {
    // The progress must never name a game that isn't stored, which would count as deleted.
    const isProgress = Object.values(changed).some(({ summary }) => !summary);
    const records = { ...(isProgress && Object.fromEntries(this.unkept)), ...changed };
    const stored = (key: string) =>
      (this.unkept.get(key) ?? { stored: earlier[key] }).stored ?? null;
    try {
      const isWritten = await replace(await openDatabase(), records, stored);
      for (const key of Object.keys(isWritten ? records : changed))
        if (this.unkept.delete(key)) this.onKeeping(this.unkept.size === 0);
      return isWritten;
    } catch {
      for (const [key, record] of Object.entries(changed))
        this.unkept.set(key, { ...record, stored: stored(key) });
      this.onKeeping(false);
      return true;
    }
  }

  async delete(id: string): Promise<void> {
    this.unkept.delete(id);
    const deleting = (await this.database())?.transaction(["saves", "summaries"], "readwrite");
    await Promise.all([
      deleting?.objectStore("saves").delete(id),
      deleting?.objectStore("summaries").delete(id),
      deleting?.done,
    ]);
  }
}

async function replace(
  database: Database,
  records: Records,
  expected: (key: string) => string | null,
) {
  const writing = database.transaction(["saves", "summaries"], "readwrite", {
    durability: "strict",
  });
  const write = async () => {
    for (const key of Object.keys(records))
      if (((await writing.objectStore("saves").get(key)) ?? null) !== expected(key)) return false;
    for (const [key, { save, summary }] of Object.entries(records)) {
      await writing.objectStore("saves").put(save, key);
      if (summary) await writing.objectStore("summaries").put(summary, key);
    }
    return true;
  };
  // A frozen tab may hold the database, and the game must go on all the same.
  const timer = setTimeout(() => writing.abort(), WRITE_TIMEOUT);
  const [isWritten] = await Promise.all([write(), writing.done]).finally(() => clearTimeout(timer));
  return isWritten;
}
