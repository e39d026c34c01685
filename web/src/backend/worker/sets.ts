import { storePictures, withStoredPictures } from "../../art/own-pictures";
import { checkUnchanged, noStorage, type SetStore } from "../browser-sets";
import { BackendError } from "../errors";
import { askToKeepStorage, openDatabase } from "./database";

export const setsInDatabase: SetStore = {
  async savedSets() {
    const reading = (await openDatabase().catch(() => null))?.transaction("sets").store;
    const [ids = [], sets = []] = await Promise.all([reading?.getAllKeys(), reading?.getAll()]);
    return Object.fromEntries(
      ids.map((id, at) => {
        const set = sets[at];
        return [id, { cards: set ? withStoredPictures(`set:${id}`, set) : null, notes: [] }];
      }),
    );
  },

  async saveSet(id, cards, replaces) {
    askToKeepStorage();
    try {
      const writing = (await openDatabase()).transaction("sets", "readwrite");
      checkUnchanged(await writing.store.get(id), cards, replaces);
      await Promise.all([writing.store.put(cards, id), writing.done]);
      if (!storePictures(`set:${id}`, cards)) throw new BackendError(400, noStorage());
    } catch (error) {
      throw error instanceof BackendError ? error : new BackendError(400, noStorage());
    }
  },

  async deleteSet(id) {
    await (await openDatabase().catch(() => null))?.delete("sets", id);
    storePictures(`set:${id}`);
  },
};
