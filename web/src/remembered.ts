import { effect, type Signal, signal } from "@preact/signals";

// A browser may refuse storage, and then things last only as long as the page.
const fallback = new Map<string, unknown>();

export function recall<Value>(key: string): Value | undefined {
  if (fallback.has(key)) return fallback.get(key) as Value;
  try {
    const stored = localStorage.getItem(`samurai:${key}`);
    if (stored !== null) return JSON.parse(stored);
  } catch {}
}

/** False if it will last only as long as the page. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`samurai:${key}`, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, value);
    return false;
  }
}

export function forget(key: string): void {
  fallback.delete(key);
  try {
    localStorage.removeItem(`samurai:${key}`);
  } catch {}
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set(fallback.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace("samurai:", ""));
  } catch {}
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** A value that is stored whenever it changes, so a default never sticks. */
export function remembered<Value>(key: string, usual: Value): Signal<Value> {
  const setting = signal(recall<Value>(key) ?? usual);
  let known = setting.peek();
  effect(() => {
    if (setting.value !== known) remember(key, setting.value);
    known = setting.value;
  });
  return setting;
}
