import { checkUnchanged, noStorage, type SetStore } from "../browser-sets";
import { BackendError } from "../errors";
import { openDatabase } from "./database";

export const setsInDatabase: SetStore = {
  async savedSets() {
    const reading = (await openDatabase().catch(() => null))?.transaction("sets").store;
    const [ids = [], sets = []] = await Promise.all([reading?.getAllKeys(), reading?.getAll()]);
    return Object.fromEntries(ids.map((id, at) => [id, { cards: sets[at] ?? null, notes: [] }]));
  },

  async saveSet(id, cards, replaces) {
    try {
      const writing = (await openDatabase()).transaction("sets", "readwrite");
      checkUnchanged(await writing.store.get(id), cards, replaces);
      await Promise.all([writing.store.put(cards, id), writing.done]);
    } catch (error) {
      throw error instanceof BackendError ? error : new BackendError(400, noStorage());
    }
  },

  deleteSet: async (id) => (await openDatabase().catch(() => null))?.delete("sets", id),
};
