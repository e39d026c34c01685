// A game holds no pictures. It borrows those of the designer's set that it was started with.

import { hasPictures, PICTURE, seedsOf } from "../art/own-pictures";
import { backend } from "../backend";
import type { SetData, Setting } from "../backend/types";
import { setName } from "../home/card-sets";
import { drafts, loadSavedSets } from "./saved-sets";

async function borrowed(setting: Setting): Promise<Setting> {
  const played = setting.cards as SetData;
  const own = [...Object.values(drafts.value), ...Object.values(await loadSavedSets())];
  for (const set of own.filter(hasPictures)) {
    if (played.name && set.name && setName(set) !== setName(played)) continue;
    const { faces } = await backend.workshop.check({ cards: set, rules: {}, seeds: seedsOf(set) });
    const places = setting.faces.map(({ id }) => faces.findIndex((face) => face?.id === id));
    if (places.includes(-1)) continue;
    const pictured = setting.faces.map((face, at) => {
      const place = places[at] ?? 0;
      const upload = set.cards[place]?.[PICTURE]?.upload;
      return { ...face, picture: upload ? { upload } : (faces[place] ?? face).picture };
    });
    return { ...setting, faces: pictured };
  }
  return setting;
}

/** On a failure the game is played with its usual pictures. */
export const withOwnPictures = async (setting: Setting) =>
  setting.cards.name === "Standard" ? setting : borrowed(setting).catch(() => setting);
