import {
  type PortablePictures,
  portablePictures,
  withPortablePictures,
} from "../../art/own-pictures";
import type { SavedSets, Workshop } from "../backend";
import { browserSets, type SetStore } from "../browser-sets";
import { call, follow, request, SLOW } from "./client";
import { isPersonal } from "./identity";

type SetFile = SavedSets[string] & { pictures: PortablePictures };

const setsInDataFolder: SetStore = {
  async savedSets() {
    const files = await call<Record<string, SetFile>>("mine/sets/files");
    for (const file of Object.values(files))
      file.cards &&= withPortablePictures(file.cards, file.pictures);
    return files;
  },

  async saveSet(id, cards, replaces) {
    const pictures = await portablePictures(cards);
    await call(`mine/sets/${id}`, { cards, replaces, pictures }, undefined, "PUT");
  },

  deleteSet: (id) => call(`mine/sets/${id}`, undefined, undefined, "DELETE"),
};

const setStore = async () => ((await isPersonal()) ? setsInDataFolder : browserSets);

export const workshop: Workshop = {
  info: () => call("workshop"),
  check: (asked) => call("workshop/check", asked),
  savedSets: async () => (await setStore()).savedSets(),
  saveSet: async (id, cards, replaces) => (await setStore()).saveSet(id, cards, replaces),
  deleteSet: async (id) => (await setStore()).deleteSet(id),

  importSet(file) {
    const name = encodeURIComponent(file.name.slice(-100));
    return call(`workshop/import?name=${name}`, file, undefined, "POST", SLOW);
  },

  makeFile: (job, asked) => call(`workshop/${job}`, asked, undefined, "POST", SLOW),

  async printStandardSet(language, paper) {
    const path = `workshop/standard.pdf?lang=${language}&paper=${paper}`;
    return (await request(path, undefined, undefined, "GET", AbortSignal.timeout(SLOW))).blob();
  },

  study: (asked, depth, tracking) =>
    follow("workshop/balance", { ...asked, depth }, undefined, tracking),

  networkOf: async (id, asked) =>
    (await isPersonal()) ? call(`mine/sets/${id}/network`, asked) : null,
};
