// A designer's sets. Edits are a draft in this browser until they are saved.
// A personal server keeps saved sets in its data folder, and any other leaves them to the browser.

import { signal } from "@preact/signals";
import { call, Refusal } from "../api/client";
import { site } from "../api/seats";
import type { SetData } from "../api/types";
import { forget, keysUnder, recall, remember } from "../remembered";
import { t } from "../text/language";

const FORMAT = 1;

type Sets = Record<string, SetData>;

const stored = (prefix: string): Sets =>
  Object.fromEntries(keysUnder(prefix).map((id) => [id, recall(prefix + id) ?? { cards: [] }]));

export const saved = signal<Sets>({});
export const drafts = signal(stored("draft:"));
/** True once the browser has refused to store a draft. */
export const draftsAreLost = signal(false);

// Another tab's edits.
addEventListener("storage", async ({ key, newValue }) => {
  if (!/:(draft|set):/.test(key ?? "")) return;
  if (newValue === null || key?.includes(":set:")) await loadShelf().catch(() => {});
  drafts.value = stored("draft:");
});

export async function loadShelf(): Promise<Sets> {
  saved.value = (await site()).personal ? await call("mine/sets") : stored("set:");
  return saved.peek();
}

export const current = (id: string): SetData | undefined => drafts.value[id] ?? saved.value[id];

export function edit(id: string, set: SetData): void {
  draftsAreLost.value = !remember(`draft:${id}`, { ...set, format: FORMAT });
  drafts.value = { ...drafts.value, [id]: set };
}

export function begin(set: SetData): string {
  const id = `set-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
  edit(id, set);
  return id;
}

export function discardDraft(id: string): void {
  forget(`draft:${id}`);
  drafts.value = stored("draft:");
}

export async function save(id: string, set: SetData): Promise<void> {
  const cards = { ...set, format: FORMAT };
  if ((await site()).personal) await call(`mine/sets/${id}`, { cards }, undefined, "PUT");
  else if (!remember(`set:${id}`, cards)) throw new Refusal(400, noStorage());
  saved.value = { ...saved.value, [id]: set };
  if (drafts.value[id] === set) discardDraft(id);
}

export async function remove(id: string): Promise<void> {
  if ((await site()).personal) await call(`mine/sets/${id}`, undefined, undefined, "DELETE");
  forget(`set:${id}`);
  discardDraft(id);
  await loadShelf();
}

export const noStorage = () =>
  t("This browser refuses to store anything, so export your set before you leave.");
