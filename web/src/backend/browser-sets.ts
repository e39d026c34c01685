// Saved card sets, where only this browser keeps them.

import { storePictures, withStoredPictures } from "../art/own-pictures";
import { keysUnder, readStored, removeStored, writeStored } from "../storage";
import { t } from "../text/language";
import { CHANGED_ELSEWHERE, type Workshop } from "./backend";
import { BackendError } from "./errors";
import type { SetData } from "./types";

export type SetStore = Pick<Workshop, "savedSets" | "saveSet" | "deleteSet">;

export const noStorage = () =>
  t("This browser refuses to store anything, so export your set before you leave.");

export const contentOf = ({ name, cards }: SetData) => JSON.stringify([name, cards]);

export function checkUnchanged(now: SetData | undefined, cards: SetData, replaces: SetData): void {
  if (now && ![replaces, cards].map(contentOf).includes(contentOf(now))) throw changedElsewhere();
}

export const changedElsewhere = () =>
  new BackendError(
    CHANGED_ELSEWHERE,
    t("This set was changed elsewhere while you were editing it."),
  );

/** These three keep a set's pictures beside it. */
export function readSet(key: string): SetData | undefined {
  const set = readStored<SetData>(key);
  return set && withStoredPictures(key, set);
}

export const writeSet = (key: string, set: SetData) =>
  [storePictures(key, set), writeStored(key, set)].every(Boolean);

export function removeSet(key: string): void {
  storePictures(key);
  removeStored(key);
}

export const browserSets: SetStore = {
  savedSets: async () =>
    Object.fromEntries(
      keysUnder("set:").map((id) => [
        id,
        { cards: readSet(`set:${id}`) ?? { cards: [] }, notes: [] },
      ]),
    ),

  async saveSet(id, cards, replaces) {
    checkUnchanged(readStored(`set:${id}`), cards, replaces);
    if (!writeSet(`set:${id}`, cards)) throw new BackendError(400, noStorage());
  },

  deleteSet: async (id) => removeSet(`set:${id}`),
};
