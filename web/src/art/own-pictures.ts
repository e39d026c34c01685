// A designer's choice of picture for a card. Its key is a symbol, so it follows the card through
// every edit, and yet is no part of the JSON of a set, a game or a record.

import type { SetData } from "../backend/types";
import { keysUnder, readStored, removeStored, writeStored } from "../storage";
import { dropUploadsBut, keepUpload, readUpload } from "./uploads";

const FORMAT = 1;
export const PICTURE = Symbol("picture");

export type OwnPicture = { seed?: number; upload?: string };
/** For each card in order. It holds the uploads themselves, for a file or a request. */
export type PortablePictures = ({ seed?: number; jpeg?: string } | null)[];
type Listed = (OwnPicture | null)[];

const picturesOf = (set?: SetData): Listed => set?.cards.map((card) => card[PICTURE] ?? null) ?? [];

export const hasPictures = (set?: SetData) => picturesOf(set).some(Boolean);
export const seedsOf = (set: SetData) => picturesOf(set).map((own) => own?.seed ?? 0);
/** The same for two sets with the same pictures. */
export const picturesKey = (set?: SetData) =>
  hasPictures(set) ? JSON.stringify(picturesOf(set)) : "";

const withPictures = (set: SetData, listed: Listed): SetData =>
  listed.some(Boolean)
    ? { ...set, cards: set.cards.map((card, at) => ({ ...card, [PICTURE]: listed[at] })) }
    : set;

export const portablePictures = (set: SetData): Promise<PortablePictures> =>
  Promise.all(
    picturesOf(set).map(async (own) => {
      if (!own?.upload) return own;
      const jpeg = await readUpload(own.upload);
      return jpeg ? { jpeg } : null;
    }),
  );

export function withPortablePictures(set: SetData, listed?: PortablePictures | null) {
  const own = (listed ?? []).map((each) => {
    if (each?.jpeg) return { upload: keepUpload(each.jpeg).key };
    return each?.seed ? { seed: each.seed } : null;
  });
  return withPictures(set, own);
}

const storedUnder = (key: string) =>
  readStored<{ pictures: Listed }>(`pictures:${key}`)?.pictures ?? [];

export const withStoredPictures = (key: string, set: SetData) =>
  withPictures(set, storedUnder(key));

/** False if the browser refused. */
export function storePictures(key: string, set?: SetData): boolean {
  if (hasPictures(set))
    return writeStored(`pictures:${key}`, { format: FORMAT, pictures: picturesOf(set) });
  removeStored(`pictures:${key}`);
  return true;
}

/** Where that fails, they only take up room. */
export function dropUnusedUploads(): void {
  const used = keysUnder("pictures:").flatMap(storedUnder);
  dropUploadsBut(new Set(used.flatMap((own) => own?.upload ?? []))).catch(() => {});
}
