import { effect, type Signal, signal } from "@preact/signals";
import { entry, noteInEntry } from "./history-entry";

const SMALL = 2000;

// A browser may refuse storage. Small things, such as seats, then last as long as the tab.
const fallback = new Map(entry().unstored);

function keepInTab(): void {
  const unstored = [...fallback].filter((item) => JSON.stringify(item).length < SMALL);
  if (unstored.length || entry().unstored) noteInEntry({ unstored });
}

addEventListener("popstate", keepInTab);
addEventListener("hashchange", keepInTab);

export function canStore(): boolean {
  const can = writeStored("trial", true);
  removeStored("trial");
  return can;
}

export function readStored<Value>(key: string): Value | undefined {
  if (fallback.has(key)) return fallback.get(key) as Value;
  try {
    const stored = localStorage.getItem(`samurai:${key}`);
    if (stored !== null) return JSON.parse(stored);
  } catch {}
}

/** False if the browser refused to store it. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`samurai:${key}`, JSON.stringify(value));
    if (fallback.delete(key)) keepInTab();
    return true;
  } catch {
    fallback.set(key, value);
    keepInTab();
    return false;
  }
}

export function removeStored(key: string): void {
  if (fallback.delete(key)) keepInTab();
  try {
    localStorage.removeItem(`samurai:${key}`);
  } catch {}
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set(fallback.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("samurai:")) keys.add(key.replace("samurai:", ""));
  } catch {}
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** A value that is stored whenever it changes, so a default never sticks. */
export function storedSignal<Value>(key: string, usual: Value): Signal<Value> {
  const setting = signal(readStored<Value>(key) ?? usual);
  let known = setting.peek();
  effect(() => {
    if (setting.value !== known) writeStored(key, setting.value);
    known = setting.value;
  });
  return setting;
}
