// Fetches Python part by part into the service worker's cache, so a cut loses at most one part.

import python, { type Archive, type Part } from "generated:python";
import { cacheName } from "./cache-name";

const PART_TIMEOUT = 120_000;
const RETRY = 2000;
const GONE = 404;

export class OutdatedError extends Error {}

export type Unpack = (archive: Archive) => Promise<ArrayBuffer>;
type OnProgress = (share: number, isCut: boolean) => void;

const urlOf = (part: Part) => new URL(part.name, location.href);

/** There is none without HTTPS, or where storage is blocked. */
const openCache = async () => caches.open(cacheName(new URL("..", location.href)));

async function fetchPart(part: Part, onCut: () => void): Promise<Blob> {
  for (let tries = 0; ; tries++) {
    const signal = AbortSignal.timeout(PART_TIMEOUT);
    try {
      const cache = tries ? "reload" : "default";
      const response = await fetch(urlOf(part), { integrity: part.integrity, cache, signal });
      if (response.ok) return await response.blob();
    } catch {}
    // A wrong hash hides the status, which tells a cut from a host that has moved on to a new version.
    const head = await fetch(urlOf(part), { method: "HEAD", signal }).catch(() => null);
    if (head?.status === GONE) throw new OutdatedError();
    onCut();
    await new Promise((done) => setTimeout(done, RETRY));
  }
}

/** `onProgress` is called only if something has to be fetched. */
export async function download(onProgress: OnProgress): Promise<Unpack> {
  const cache = await openCache().catch(() => undefined);
  const parts = Object.values(python.archives).flat();
  const held = new Map<Part, Blob>();
  const fromCache = async (part: Part) => {
    const blob = await (await cache?.match(urlOf(part)))?.blob();
    if (blob) held.set(part, blob);
  };
  await Promise.allSettled(parts.map(fromCache));

  const bytesOf = (some: Iterable<Part>) => [...some].reduce((sum, { bytes }) => sum + bytes, 0);
  const report = (isCut: boolean) => onProgress(bytesOf(held.keys()) / bytesOf(parts), isCut);
  const missing = parts.filter((part) => !held.has(part));
  async function fetchSome(): Promise<void> {
    for (let part = missing.shift(); part; part = missing.shift()) {
      report(false);
      const blob = await fetchPart(part, () => report(true));
      held.set(part, blob);
      await cache?.put(urlOf(part), new Response(blob)).catch(() => {});
    }
  }
  await Promise.all([fetchSome(), fetchSome()]);

  return (archive) => {
    const packed = new Blob(python.archives[archive].flatMap((part) => held.get(part) ?? []));
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
}
