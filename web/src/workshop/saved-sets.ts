// A designer's sets. Edits are a draft in this browser until they are saved.

import { signal } from "@preact/signals";
import { picturesKey } from "../art/own-pictures";
import { backend } from "../backend";
import type { SavedSets } from "../backend/backend";
import { changedElsewhere, readSet, removeSet, writeSet } from "../backend/browser-sets";
import type { SetData } from "../backend/types";
import { keysUnder } from "../storage";
import { namesOf, unusedName } from "./fields";

const FORMAT = 1;

type Sets = Record<string, SetData>;

const storedDrafts = (): Sets =>
  Object.fromEntries(
    keysUnder("draft:").map((id) => [id, readSet(`draft:${id}`) ?? { cards: [] }]),
  );

export const saved = signal<Sets>({});
/** The saved sets with their notes, and those that can't be opened. */
export const files = signal<SavedSets>({});
export const drafts = signal(storedDrafts());
/** True once the browser has refused to store a draft. */
export const draftsAreLost = signal(false);

// Another tab's edits. If the sets can't be loaded now, saving still won't overwrite a newer one.
async function catchUp(withSaved: boolean): Promise<void> {
  if (withSaved) await loadSavedSets().catch(() => {});
  drafts.value = storedDrafts();
}
addEventListener("storage", ({ key, newValue }) => {
  if (key && /:(draft|set):/.test(key)) catchUp(newValue === null || key.includes(":set:"));
});
// A page in the back-forward cache gets no storage events.
addEventListener("pageshow", ({ persisted }) => persisted && catchUp(true));

export async function loadSavedSets(): Promise<Sets> {
  files.value = await backend.workshop.savedSets();
  saved.value = Object.fromEntries(
    Object.entries(files.peek()).flatMap(([id, { cards }]) => (cards ? [[id, cards]] : [])),
  );
  return saved.peek();
}

export const current = (id: string): SetData | undefined => drafts.value[id] ?? saved.value[id];

/** The saved set that a draft began from. A new set began from an empty one. */
const baseOf = (id: string): SetData => readSet(`base:${id}`) ?? saved.value[id] ?? { cards: [] };

/** A save may have been stored although its answer never came. A file spells cards its own way. */
export async function dropDraftsThatWereSaved(): Promise<void> {
  const meaningOf = async (cards: SetData) => {
    const { faces } = await backend.workshop.check({ cards, rules: {} });
    return faces.every(Boolean) && JSON.stringify([namesOf(cards.name), faces, picturesKey(cards)]);
  };
  for (const [id, draft] of Object.entries(drafts.value)) {
    const stored = saved.value[id];
    if (!stored) continue;
    const [mine, theirs] = await Promise.all([draft, stored].map(meaningOf)).catch(() => []);
    if (mine && mine === theirs && drafts.value[id] === draft) discardDraft(id);
  }
}

export function edit(id: string, set: SetData): void {
  writeSet(`base:${id}`, baseOf(id));
  draftsAreLost.value = !writeSet(`draft:${id}`, { ...set, format: FORMAT });
  drafts.value = { ...drafts.value, [id]: set };
}

export function withUnusedName(set: SetData): SetData {
  const names = Object.values({ ...saved.value, ...drafts.value }).map(({ name }) => name);
  return { ...set, name: unusedName(set.name, names) };
}

export function begin(set: SetData): string {
  const id = `set-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
  edit(id, set);
  return id;
}

export function discardDraft(id: string): void {
  removeSet(`base:${id}`);
  removeSet(`draft:${id}`);
  drafts.value = storedDrafts();
}

/** Refuses with `CHANGED_ELSEWHERE`, and keeps the draft, if it would erase another's save. */
export async function save(id: string, set: SetData): Promise<void> {
  const pictures = picturesKey((await backend.workshop.savedSets())[id]?.cards ?? baseOf(id));
  if (![baseOf(id), set].map(picturesKey).includes(pictures)) throw changedElsewhere();
  await backend.workshop.saveSet(id, { ...set, format: FORMAT }, baseOf(id));
  saved.value = { ...saved.value, [id]: set };
  files.value = { ...files.value, [id]: { cards: set, notes: [] } };
  if (drafts.value[id] === set) discardDraft(id);
  else if (id in drafts.value) writeSet(`base:${id}`, set);
}

export async function remove(id: string): Promise<void> {
  await backend.workshop.deleteSet(id);
  discardDraft(id);
  await loadSavedSets();
}
