// Games in IndexedDB. Those that it won't take are held here instead, for as long as the tab lasts.

import type { Summary } from "../backend/types";
import { type Database, openDatabase } from "../backend/worker/database";

const WRITE_TIMEOUT = 10_000;

export interface GameRecord {
  save: string;
  summary: Summary;
}

export class GameStorage {
  /** `stored` is what the database still has of that game. */
  private readonly unkept = new Map<string, GameRecord & { stored?: string }>();

  constructor(private readonly onKeeping: (isKeeping: boolean) => void) {}

  private async database(): Promise<Database | undefined> {
    return openDatabase().catch(() => void this.onKeeping(false));
  }

  async read(id: string): Promise<string | undefined> {
    return this.unkept.get(id)?.save ?? (await this.database())?.get("saves", id);
  }

  async summaries(): Promise<Summary[]> {
    const stored = (await (await this.database())?.getAll("summaries")) ?? [];
    const unkept = [...this.unkept.values()].map(({ summary }) => summary);
    return [...stored.filter(({ id }) => !this.unkept.has(id)), ...unkept];
  }

  /** False, with nothing written, if another tab has changed the game since `earlier` was read. */
  async write(record: GameRecord, earlier?: string): Promise<boolean> {
    const { id } = record.summary;
    const stored = this.unkept.has(id) ? this.unkept.get(id)?.stored : earlier;
    try {
      const isWritten = await replace(await openDatabase(), record, stored);
      if (this.unkept.delete(id)) this.onKeeping(this.unkept.size === 0);
      return isWritten;
    } catch {
      this.unkept.set(id, { ...record, stored });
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

async function replace(database: Database, { save, summary }: GameRecord, expected?: string) {
  const writing = database.transaction(["saves", "summaries"], "readwrite", {
    durability: "strict",
  });
  const write = async () => {
    if ((await writing.objectStore("saves").get(summary.id)) !== expected) return false;
    await writing.objectStore("saves").put(save, summary.id);
    await writing.objectStore("summaries").put(summary, summary.id);
    return true;
  };
  // A frozen tab may hold the database, and the game must go on all the same.
  const timer = setTimeout(() => writing.abort(), WRITE_TIMEOUT);
  const [isWritten] = await Promise.all([write(), writing.done]).finally(() => clearTimeout(timer));
  return isWritten;
}
