// One file with every game, set and setting. docs/formats.md has its format.

import type { Signal } from "@preact/signals";
import {
  hasPictures,
  type PortablePictures,
  picturesKey,
  portablePictures,
  withPortablePictures,
} from "../art/own-pictures";
import { uploadsStored } from "../art/uploads";
import { backend } from "../backend";
import { contentOf } from "../backend/browser-sets";
import type { SetData } from "../backend/types";
import { chosenDeck, chosenSet, setName } from "../home/card-sets";
import { chosenCounter, chosenFirst, chosenRules } from "../home/house-rules";
import { knownKeywords } from "../journey/KeywordLesson";
import { sound, speed, themeChoice } from "../settings";
import { readStored } from "../storage";
import { t } from "../text/language";
import { download } from "../ui/download";
import * as sets from "../workshop/saved-sets";

const FORMAT = 3; // each is written in the oldest format that can hold it
const FORMAT_FOR_PICTURES = 2;
const KINDS = ["sets", "drafts"] as const;
const MOST_MEGABYTES = 100;

interface Backup {
  format: number;
  /** When it was made. */
  backup: string;
  games: unknown[];
  sets?: Record<string, SetData>;
  drafts?: Record<string, SetData>;
  settings?: Record<string, unknown>;
  /** Decks, the journey and the dailies. */
  progress?: object;
  /** By `sets/ID` and `drafts/ID`. */
  pictures?: Record<string, PortablePictures>;
}

/** By their keys in storage, each with the values that it may have, if they are few. */
const SETTINGS: Record<string, [Signal<unknown>, unknown[]?]> = {
  theme: [themeChoice, ["auto", "light", "dark"]],
  speed: [speed, ["slow", "normal", "fast"]],
  first: [chosenFirst, ["random", 0, 1]],
  deck: [chosenDeck, [0, 1]],
  sound: [sound],
  counter: [chosenCounter],
  set: [chosenSet],
  rules: [chosenRules],
  keywords: [knownKeywords],
};

async function fileOf(backup: Backup): Promise<Blob> {
  const pictures: Backup["pictures"] = {};
  for (const kind of KINDS)
    for (const [id, set] of Object.entries(backup[kind] ?? {}))
      if (hasPictures(set)) pictures[`${kind}/${id}`] = await portablePictures(set);
  const whole = Object.keys(pictures).length
    ? { ...backup, format: Math.max(backup.format, FORMAT_FOR_PICTURES), pictures }
    : backup;
  return new Blob([JSON.stringify(whole)], { type: "application/json" });
}

/** As a draft, since it may not have been saved. */
export const backupOfSet = (id: string, set: SetData) =>
  fileOf({ format: 1, backup: new Date().toISOString(), games: [], drafts: { [id]: set } });

export async function downloadBackup(): Promise<string> {
  const found = (await backend.library.backUp?.()) ?? [];
  const games = found.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  const progress = await backend.progress.backUp?.();
  const backup: Backup = {
    format: progress ? FORMAT : 1,
    progress,
    backup: new Date().toISOString(),
    games,
    sets: await sets.loadSavedSets(),
    drafts: sets.drafts.value,
    settings: Object.fromEntries(
      Object.entries(SETTINGS).map(([key, [each]]) => [key, each.value]),
    ),
  };
  download(`samurai-backup-${backup.backup.slice(0, 10)}.json`, await fileOf(backup));
  const count = found.length - games.length;
  if (count) throw new Error(t("The backup lacks games that can't be read: {count}.", { count }));
  return t("The backup is made. Keep the file somewhere safe.");
}

/** Unlike `file.text()`, a reader knows UTF-16 by its mark. */
const textOf = (file: File) =>
  new Promise<string>((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(`${reader.result}`);
    reader.readAsText(file);
  });

/** Undefined if the file is something else, which may be one game. */
export async function readBackup(file: File): Promise<Backup | undefined> {
  if (file.size > MOST_MEGABYTES << 20)
    throw new Error(t("A backup can be up to {size} MB.", { size: MOST_MEGABYTES }));
  const data = await textOf(file)
    .then(JSON.parse)
    .catch(() => null);
  if (!data?.backup) return;
  if (data.format > FORMAT) throw new Error(t("It was made by a newer Samurai Duel."));
  if (!Array.isArray(data.games)) throw new Error(t("This backup has no list of games."));
  return data;
}

/** It only adds. What can't be restored is named in the error, once all the rest is in. */
export async function restore(backup: Backup): Promise<string> {
  const added = { games: 0, sets: 0 };
  const problems: string[] = [];
  const add = (kind: keyof typeof added, what: string, adding: Promise<boolean>) =>
    adding.then(
      (isNew) => (added[kind] += Number(isNew)),
      ({ message }: Error) => problems.push(`${what}: ${message}`),
    );
  for (const [index, game] of backup.games.entries()) {
    const importing = backend.library.import(new File([JSON.stringify(game)], "game.json"));
    await add("games", t("Game {number}", { number: index + 1 }), importing);
  }
  const isProgressNew = await restoreProgress(backup.progress).catch(
    ({ message }: Error) => !problems.push(`${t("Decks, journey and dailies")}: ${message}`),
  );
  await sets.loadSavedSets();
  for (const kind of KINDS)
    for (const [id, set] of Object.entries(backup[kind] ?? {})) {
      const pictures = backup.pictures?.[`${kind}/${id}`];
      await add("sets", setName(set ?? {}), restoreSet(id, set, kind === "sets", pictures));
    }
  // A computer's own settings stay as they are.
  if (!backend.hasServer) restoreSettings(backup.settings ?? {});
  const outcome = [
    added.games && t("Games and puzzles added: {games}.", added),
    added.sets && t("Card sets added: {sets}.", added),
    isProgressNew && t("Decks, journey and dailies are restored."),
  ]
    .filter(Boolean)
    .join(" ");
  if (problems.length) throw new Error([outcome, ...problems.slice(0, 10)].join("\n").trim());
  return outcome || t("You have all of this already.");
}

async function restoreProgress(progress: object | undefined): Promise<boolean> {
  if (!progress) return false;
  const { decks, journey, daily } = backend.progress;
  const now = async () => JSON.stringify([await decks(), await journey(), await daily()]);
  const before = await now();
  await backend.progress.restore(progress);
  return before !== (await now());
}

/** A computer rewrites a set as it saves it, and leaves its faces the same. */
const asPlayed = async (cards: SetData) =>
  JSON.stringify([
    setName(cards),
    picturesKey(cards),
    await backend.workshop.check({ cards, rules: {} }),
  ]);

async function restoreSet(
  id: string,
  cards: SetData,
  isSaved: boolean,
  pictures?: PortablePictures,
) {
  if (!Array.isArray(cards?.cards) || !cards.cards.every((card) => card instanceof Object))
    throw new Error(t("This set's file can't be opened."));
  const set = withPortablePictures(cards, pictures);
  await uploadsStored();
  const whole = (each: SetData) => contentOf(each) + picturesKey(each);
  const known = [...Object.values(sets.saved.value), ...Object.values(sets.drafts.value)];
  if (known.map(whole).includes(whole(set))) return false;
  const taken = isSaved ? sets.current(id) : sets.drafts.value[id];
  if (taken && (await asPlayed(taken)) === (await asPlayed(set))) return false;
  const isFree = /^set-[a-z0-9]{1,32}$/.test(id) && !taken;
  if (isFree) sets.edit(id, set);
  const place = isFree ? id : sets.begin(set);
  if (isSaved) await sets.save(place, set);
  return true;
}

function restoreSettings(values: Record<string, unknown>): void {
  for (const [key, [setting, choices]] of Object.entries(SETTINGS)) {
    if (readStored(key) !== undefined) continue; // it was chosen on this device
    const value = values[key] ?? undefined;
    if (choices?.includes(value) ?? typeof value === typeof setting.value) setting.value = value;
  }
}
