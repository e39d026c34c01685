import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { once } from "../once";
import type { SetData, Summary } from "../types";

const VERSION = 1;

/** All by id. A save is the text of browser/saves.py, or under `progress` of session/progress.py. */
interface Stores extends DBSchema {
  saves: { key: string; value: string };
  summaries: { key: string; value: Summary };
  sets: { key: string; value: SetData };
}

export type Database = IDBPDatabase<Stores>;

let opening: Promise<Database> | undefined;

/** One that has failed or closed is opened again by the next call. */
export async function openDatabase(): Promise<Database> {
  const forget = () => {
    opening?.then((database) => database.close(), Boolean);
    opening = undefined;
  };
  opening ??= openDB<Stores>("samurai-duel", VERSION, {
    upgrade(database) {
      for (const store of ["saves", "summaries", "sets"] as const)
        database.createObjectStore(store);
    },
    blocking: forget,
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

// Some browsers put the question to the player, so it waits until there is something to keep.
export const askToKeepStorage = once(async () => navigator.storage?.persist?.().catch(Boolean));
