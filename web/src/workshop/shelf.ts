// A designer's sets. Edits are a draft in this browser until they are saved.
// A personal server keeps saved sets in its data folder, and any other leaves them to the browser.

import { signal } from "@preact/signals";
import { call, Refusal } from "../api/client";
import { site } from "../api/seats";
import type { SetData, Words } from "../api/types";
import { forget, keysUnder, recall, remember } from "../remembered";
import { t } from "../text/language";

const FORMAT = 1;
export const CHANGED_ELSEWHERE = 409;

type Sets = Record<string, SetData>;
type SetFiles = Record<string, { cards: SetData | null; notes: Words[] }>;

const stored = (prefix: string): Sets =>
  Object.fromEntries(keysUnder(prefix).map((id) => [id, recall(prefix + id) ?? { cards: [] }]));

export const saved = signal<Sets>({});
/** On a personal server, the files of the saved sets. One that can't be opened has no cards. */
export const files = signal<SetFiles>({});
export const drafts = signal(stored("draft:"));
/** True once the browser has refused to store a draft. */
export const draftsAreLost = signal(false);

// Another tab's edits. If the sets can't be loaded now, saving still won't overwrite a newer one.
async function catchUp(withSaved: boolean): Promise<void> {
  if (withSaved) await loadShelf().catch(() => {});
  drafts.value = stored("draft:");
}
addEventListener("storage", ({ key, newValue }) => {
  if (key && /:(draft|set):/.test(key)) catchUp(newValue === null || key.includes(":set:"));
});
// A page in the back-forward cache gets no storage events.
addEventListener("pageshow", ({ persisted }) => persisted && catchUp(true));

export async function loadShelf(): Promise<Sets> {
  if ((await site()).personal) {
    files.value = await call<SetFiles>("mine/sets/files");
    saved.value = Object.fromEntries(
      Object.entries(files.peek()).flatMap(([id, { cards }]) => (cards ? [[id, cards]] : [])),
    );
  } else saved.value = stored("set:");
  return saved.peek();
}

export const current = (id: string): SetData | undefined => drafts.value[id] ?? saved.value[id];

/** The saved set that a draft began from. A new set began from an empty one. */
const baseOf = (id: string): SetData => recall(`base:${id}`) ?? saved.value[id] ?? { cards: [] };

export function edit(id: string, set: SetData): void {
  remember(`base:${id}`, baseOf(id));
  draftsAreLost.value = !remember(`draft:${id}`, { ...set, format: FORMAT });
  drafts.value = { ...drafts.value, [id]: set };
}

export function begin(set: SetData): string {
  const id = `set-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
  edit(id, set);
  return id;
}

export function discardDraft(id: string): void {
  forget(`base:${id}`);
  forget(`draft:${id}`);
  drafts.value = stored("draft:");
}

/** Refuses with `CHANGED_ELSEWHERE`, and keeps the draft, if it would erase another's save. */
export async function save(id: string, set: SetData): Promise<void> {
  const [cards, replaces] = [{ ...set, format: FORMAT }, baseOf(id)];
  if ((await site()).personal) await call(`mine/sets/${id}`, { cards, replaces }, undefined, "PUT");
  else saveInBrowser(id, cards, replaces);
  saved.value = { ...saved.value, [id]: set };
  files.value = { ...files.value, [id]: { cards: set, notes: [] } };
  if (drafts.value[id] === set) discardDraft(id);
  else if (id in drafts.value) remember(`base:${id}`, set);
}

function saveInBrowser(id: string, set: SetData, replaces: SetData): void {
  const content = ({ name, cards }: SetData) => JSON.stringify([name, cards]);
  const now = recall<SetData>(`set:${id}`);
  if (now && ![replaces, set].map(content).includes(content(now)))
    throw new Refusal(
      CHANGED_ELSEWHERE,
      t("This set was changed elsewhere while you were editing it."),
    );
  if (!remember(`set:${id}`, set)) throw new Refusal(400, noStorage());
}

export async function remove(id: string): Promise<void> {
  if ((await site()).personal) await call(`mine/sets/${id}`, undefined, undefined, "DELETE");
  forget(`set:${id}`);
  discardDraft(id);
  await loadShelf();
}

export const noStorage = () =>
  t("This browser refuses to store anything, so export your set before you leave.");
