// Saved card sets, where only this browser keeps them.

import { keysUnder, readStored, removeStored, writeStored } from "../storage";
import { t } from "../text/language";
import { CHANGED_ELSEWHERE, type Workshop } from "./backend";
import { BackendError } from "./errors";
import type { SetData } from "./types";

export type SetStore = Pick<Workshop, "savedSets" | "saveSet" | "deleteSet">;

export const noStorage = () =>
  t("This browser refuses to store anything, so export your set before you leave.");

const content = ({ name, cards }: SetData) => JSON.stringify([name, cards]);

export const browserSets: SetStore = {
  savedSets: async () =>
    Object.fromEntries(
      keysUnder("set:").map((id) => [
        id,
        { cards: readStored<SetData>(`set:${id}`) ?? { cards: [] }, notes: [] },
      ]),
    ),

  async saveSet(id, cards, replaces) {
    const now = readStored<SetData>(`set:${id}`);
    if (now && ![replaces, cards].map(content).includes(content(now)))
      throw new BackendError(
        CHANGED_ELSEWHERE,
        t("This set was changed elsewhere while you were editing it."),
      );
    if (!writeStored(`set:${id}`, cards)) throw new BackendError(400, noStorage());
  },

  deleteSet: async (id) => removeStored(`set:${id}`),
};
