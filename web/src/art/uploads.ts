// A designer's uploaded pictures, as base 64 JPEGs in this browser. A key follows from the content.

import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";

const VERSION = 1;

let opening: Promise<IDBPDatabase> | undefined;
const inMemory = new Map<string, string>();
const urls = signal<Record<string, string>>({});
const asked = new Set<string>();
let allStored: Promise<unknown> = Promise.resolve();

async function database(): Promise<IDBPDatabase> {
  opening ??= openDB("samurai-pictures", VERSION, {
    upgrade: (created) => void created.createObjectStore("uploads"),
  });
  return opening;
}

function keyOf(jpeg: string): string {
  let hash = 0;
  for (let at = 0; at < jpeg.length; at++) hash = (Math.imul(hash, 33) + jpeg.charCodeAt(at)) | 0;
  return `${jpeg.length.toString(36)}-${(hash >>> 0).toString(36)}`;
}

/** `storing` gives false if the browser refuses, and then it lasts as long as the page. */
export function keepUpload(jpeg: string): { key: string; storing: Promise<boolean> } {
  const key = keyOf(jpeg);
  inMemory.set(key, jpeg);
  const storing = database().then(async (stored) => {
    if (!(await stored.count("uploads", key))) await stored.put("uploads", jpeg, key);
    return true;
  });
  allStored = Promise.allSettled([allStored, storing]).then(() => {});
  return { key, storing: storing.catch(() => false) };
}

/** Until then, a reload would lose the latest uploads. */
export const uploadsStored = () => allStored;

export async function readUpload(key: string): Promise<string | undefined> {
  const reading = () => database().then((stored) => stored.get("uploads", key));
  return inMemory.get(key) ?? reading().catch(() => undefined);
}

export async function dropUploadsBut(wanted: Set<string>): Promise<void> {
  const stored = await database();
  for (const key of await stored.getAllKeys("uploads"))
    if (!wanted.has(`${key}`)) await stored.delete("uploads", key);
}

export const bytesOf = (base64: string) =>
  Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** Undefined until it is read. A component that asks is then drawn again. */
export function uploadUrl(key: string): string | undefined {
  if (!asked.has(key)) {
    asked.add(key);
    readUpload(key).then((jpeg) => {
      if (!jpeg) return asked.delete(key);
      const url = URL.createObjectURL(new Blob([bytesOf(jpeg)], { type: "image/jpeg" }));
      urls.value = { ...urls.value, [key]: url };
    });
  }
  return urls.value[key];
}
